import { Retention } from '../../platform/database/retention.js';
import { Chore } from '../../platform/jobs/chore.js';

const OLD_RUNS = `
  DELETE FROM runs WHERE id IN (
    SELECT id FROM runs WHERE ended_at < $1 AND kind <> 'contest' ORDER BY ended_at LIMIT 20 FOR UPDATE SKIP LOCKED)
  RETURNING id`;

/** Their blocks and transcripts go with them. Grades rest on a contest's runs, so those stay as long as it does. */
@Chore({ everySeconds: 30 })
export class ForgetOldRunsChore {
  constructor(private readonly retention: Retention) {}

  run(): Promise<void> {
    return this.retention.forgetExpired(OLD_RUNS);
  }
}
