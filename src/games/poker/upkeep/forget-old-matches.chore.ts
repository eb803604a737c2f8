import { Retention } from '../../../platform/database/retention.js';
import { Chore } from '../../../platform/jobs/chore.js';

const OLD_UNRATED_MATCHES = `
  WITH forgotten AS (
    DELETE FROM poker_matches WHERE id IN (
      SELECT id FROM poker_matches WHERE kind <> 'rated' AND ended_at < $1
      ORDER BY ended_at LIMIT 50 FOR UPDATE SKIP LOCKED)
    RETURNING id),
  hands AS (DELETE FROM poker_hands WHERE match_id = ANY (ARRAY(SELECT id FROM forgotten)))
  SELECT id FROM forgotten`;

/** Totals and notes stay. */
@Chore({ everySeconds: 30 })
export class ForgetOldMatchesChore {
  constructor(private readonly retention: Retention) {}

  run(): Promise<void> {
    return this.retention.forgetExpired(OLD_UNRATED_MATCHES);
  }
}
