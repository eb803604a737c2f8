import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Sql } from '../../platform/database/sql.js';
import { Chore } from '../../platform/jobs/chore.js';

const DAY_MS = 24 * 3600 * 1000;

/** One batch a run is far more than can end between two runs. */
const FORGET_BATCH = `
  DELETE FROM evaluations WHERE id IN (
    SELECT id FROM evaluations WHERE ended_at < $1 ORDER BY ended_at LIMIT 1000 FOR UPDATE SKIP LOCKED)`;

/** Deletes evaluations that ended more than `RETENTION_DAYS` ago. */
@Chore({ everySeconds: 30 })
export class ForgetOldEvaluationsChore {
  constructor(
    private readonly sql: Sql,
    private readonly settings: PlatformSettings,
  ) {}

  async run(): Promise<void> {
    const { retentionDays } = this.settings;
    if (retentionDays === undefined) return;
    await this.sql.rows(FORGET_BATCH, [new Date(Date.now() - retentionDays * DAY_MS)]);
  }
}
