import { Retention } from '../../../platform/database/retention.js';
import { Chore } from '../../../platform/jobs/chore.js';

/** A match that counts for a rating stays. */
const OLD_MATCHES = `
  DELETE FROM qualifier_matches WHERE id IN (
    SELECT id FROM qualifier_matches
    WHERE status IN ('finished', 'aborted') AND ended_at < $1 AND (status = 'aborted' OR NOT rated)
    LIMIT 200 FOR UPDATE SKIP LOCKED) RETURNING id`;

const OLD_DELIVERIES = `
  DELETE FROM qualifier_deliveries WHERE id IN (
    SELECT id FROM qualifier_deliveries WHERE created_at < $1 AND due_at IS NULL
    LIMIT 200 FOR UPDATE SKIP LOCKED) RETURNING id`;

@Chore({ everySeconds: 120 })
export class ForgetOldPlayChore {
  constructor(private readonly retention: Retention) {}

  async run(): Promise<void> {
    await this.retention.forgetExpired(OLD_MATCHES);
    await this.retention.forgetExpired(OLD_DELIVERIES);
  }
}
