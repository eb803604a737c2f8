import { Sql } from '../database/sql.js';
import { Chore } from '../jobs/chore.js';

@Chore({ everySeconds: 600 })
export class ForgetOldKeysChore {
  constructor(private readonly sql: Sql) {}

  async run(): Promise<void> {
    await this.sql.rows(`DELETE FROM idempotency_keys WHERE created_at < now() - interval '1 day'`);
  }
}
