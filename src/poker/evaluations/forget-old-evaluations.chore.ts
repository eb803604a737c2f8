import { Retention } from '../../platform/database/retention.js';
import { Chore } from '../../platform/jobs/chore.js';

const OLD_EVALUATIONS = `
  DELETE FROM evaluations WHERE id IN (
    SELECT id FROM evaluations WHERE ended_at < $1 ORDER BY ended_at LIMIT 1000 FOR UPDATE SKIP LOCKED)
  RETURNING id`;

@Chore({ everySeconds: 30 })
export class ForgetOldEvaluationsChore {
  constructor(private readonly retention: Retention) {}

  run(): Promise<void> {
    return this.retention.forgetExpired(OLD_EVALUATIONS);
  }
}
