import { Sql } from '../../platform/database/sql.js';
import { Chore } from '../../platform/jobs/chore.js';

@Chore({ everySeconds: 3600 })
export class ForgetOldSpendingChore {
  constructor(private readonly sql: Sql) {}

  async run(): Promise<void> {
    await this.sql.rows(`DELETE FROM budget_spending WHERE period_end < now() - interval '1 day'`);
  }
}
