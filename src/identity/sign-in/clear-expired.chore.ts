import { Sql } from '../../platform/database/sql.js';
import { Chore } from '../../platform/jobs/chore.js';

const TABLES = ['magic_links', 'oauth_attempts', 'browser_sessions'];

/** What is used or revoked goes at that moment. This clears what was left to expire. */
@Chore({ everySeconds: 600 })
export class ClearExpiredSignInsChore {
  constructor(private readonly sql: Sql) {}

  async run(): Promise<void> {
    for (const table of TABLES) await this.sql.rows(`DELETE FROM ${table} WHERE expires_at < now()`);
  }
}
