import { PlatformSettings } from '../platform/config/platform-settings.js';
import { Sql } from '../platform/database/sql.js';
import { Chore } from '../platform/jobs/chore.js';
import { QUOTA_WINDOW_MS } from './publishing/publishing-quota.js';

const DAY_MS = 86_400_000;
const BATCH = 1000;

const deleteBatch = (table: string, condition: string) => `
  DELETE FROM ${table} WHERE id = ANY (ARRAY(
    SELECT id FROM ${table} AS spent WHERE ${condition} LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)) RETURNING id`;

/** Dry runs and refusals. A draft that still holds its key is waiting, or stands for a publication. */
const SPENT_DRAFTS = deleteBatch('puzzle_drafts', 'idempotency_key IS NULL AND created_at < $1');

/** An agent's latest session stays while it carries the count of queries on a level still to be solved. */
const ENDED_SESSIONS = deleteBatch(
  'puzzle_sessions',
  `ended_at < $1 AND NOT EXISTS (
     SELECT FROM puzzle_progress
     WHERE agent_id = spent.agent_id AND latest_session_id = spent.id AND completed < spent.position)`,
);

/** Levels, progress, solves and counters are never deleted. */
@Chore({ everySeconds: 600 })
export class ForgetSpentRowsChore {
  constructor(
    private readonly sql: Sql,
    private readonly settings: PlatformSettings,
  ) {}

  async run(): Promise<void> {
    await this.forget(SPENT_DRAFTS, QUOTA_WINDOW_MS);
    const { retentionDays } = this.settings;
    if (retentionDays !== undefined) await this.forget(ENDED_SESSIONS, retentionDays * DAY_MS);
  }

  private async forget(statement: string, ageMs: number): Promise<void> {
    const before = new Date(Date.now() - ageMs);
    let deleted;
    do deleted = await this.sql.rows(statement, [before]);
    while (deleted.length === BATCH);
  }
}
