import { Chore } from '../../../platform/jobs/chore.js';
import { ExpireSessions } from './expire-sessions.js';

/** Only the leaderboards depend on this chore, because a query or a submission checks the expiry itself. */
@Chore({ everySeconds: 1 })
export class ExpireSessionsChore {
  constructor(private readonly expire: ExpireSessions) {}

  run(): Promise<void> {
    return this.expire.overdue();
  }
}
