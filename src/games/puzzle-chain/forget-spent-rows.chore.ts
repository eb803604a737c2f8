import { Retention } from '../../platform/database/retention.js';
import { Chore } from '../../platform/jobs/chore.js';
import { QUOTA_WINDOW_MS } from './publishing/publishing-quota.js';

const deleteBatch = (table: string, condition: string) => `
  DELETE FROM ${table} WHERE id = ANY (ARRAY(
    SELECT id FROM ${table} AS spent WHERE ${condition} LIMIT 1000 FOR UPDATE SKIP LOCKED)) RETURNING id`;

/**
 * Deletes dry runs and refused drafts. A draft that still has its idempotency key is either waiting or published, so it
 * stays.
 */
const SPENT_DRAFTS = deleteBatch('puzzle_drafts', 'idempotency_key IS NULL AND created_at < $1');

/** An agent's latest session stays while it carries the count of queries on a level still to be solved. */
const ENDED_SESSIONS = deleteBatch(
  'puzzle_sessions',
  `ended_at < $1 AND NOT EXISTS (
     SELECT FROM puzzle_progress
     WHERE agent_id = spent.agent_id AND latest_session_id = spent.id AND completed < spent.position)`,
);

/** Levels, progress, solves and counters are never deleted. */
@Chore({ everySeconds: 120 })
export class ForgetSpentRowsChore {
  constructor(private readonly retention: Retention) {}

  async run(): Promise<void> {
    await this.retention.forgetOlderThan(QUOTA_WINDOW_MS, SPENT_DRAFTS);
    await this.retention.forgetExpired(ENDED_SESSIONS);
  }
}
