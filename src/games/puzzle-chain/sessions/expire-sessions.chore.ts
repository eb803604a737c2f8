import { Chore } from '../../../platform/jobs/chore.js';
import { ExpireSessions } from './expire-sessions.js';

/** Only the leaderboards wait for this: a query or a submission looks at the clock itself. */
@Chore({ everySeconds: 1 })
export class ExpireSessionsChore {
  constructor(private readonly expire: ExpireSessions) {}

  run(): Promise<void> {
    return this.expire.overdue();
  }
}
