import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Sql } from '../../platform/database/sql.js';
import { Chore } from '../../platform/jobs/chore.js';

const DAY_MS = 24 * 3600 * 1000;
const MATCHES_PER_BATCH = 50;

/** A run gives up after this, so that it never holds up a worker that is stopping. The next one goes on. */
const MAX_RUN_MS = 5000;

const FORGET_BATCH = `
  WITH forgotten AS (
    DELETE FROM poker_matches WHERE id IN (
      SELECT id FROM poker_matches WHERE kind <> 'rated' AND ended_at < $1
      ORDER BY ended_at LIMIT ${MATCHES_PER_BATCH} FOR UPDATE SKIP LOCKED)
    RETURNING id),
  hands AS (DELETE FROM poker_hands WHERE match_id = ANY (ARRAY(SELECT id FROM forgotten)))
  SELECT id FROM forgotten`;

/** Deletes unrated matches that ended more than `RETENTION_DAYS` ago. Totals and notes stay. */
@Chore({ everySeconds: 30 })
export class ForgetOldMatchesChore {
  constructor(
    private readonly sql: Sql,
    private readonly settings: PlatformSettings,
  ) {}

  async run(): Promise<void> {
    const { retentionDays } = this.settings;
    if (retentionDays === undefined) return;
    const startedAt = Date.now();
    const endedBefore = new Date(startedAt - retentionDays * DAY_MS);
    while (Date.now() - startedAt < MAX_RUN_MS) {
      if ((await this.sql.rows(FORGET_BATCH, [endedBefore])).length < MATCHES_PER_BATCH) return;
    }
  }
}
