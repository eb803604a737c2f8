import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Sql } from '../../platform/database/sql.js';
import { Chore } from '../../platform/jobs/chore.js';

const BATCH = 200;
const DAY_MS = 86_400_000;

const DELETIONS = [
  `DELETE FROM qualifier_matches WHERE id IN (
     SELECT id FROM qualifier_matches
     WHERE status IN ('finished', 'aborted') AND ended_at < $1 AND (status = 'aborted' OR NOT rated)
     LIMIT ${BATCH} FOR UPDATE SKIP LOCKED) RETURNING id`,
  `DELETE FROM qualifier_deliveries WHERE id IN (
     SELECT id FROM qualifier_deliveries WHERE created_at < $1 AND due_at IS NULL
     LIMIT ${BATCH} FOR UPDATE SKIP LOCKED) RETURNING id`,
];

/** Deletes old unrated or aborted matches and old webhook deliveries. A match that counts for a rating stays. */
@Chore({ everySeconds: 600 })
export class ForgetOldPlayChore {
  constructor(
    private readonly sql: Sql,
    private readonly settings: PlatformSettings,
  ) {}

  async run(): Promise<void> {
    const { retentionDays } = this.settings;
    if (retentionDays === undefined) return;
    const before = new Date(Date.now() - retentionDays * DAY_MS);
    for (const deletion of DELETIONS) {
      while ((await this.sql.rows(deletion, [before])).length === BATCH);
    }
  }
}
