import { DataSource } from 'typeorm';
import { InPast } from '../../platform/database/database-time.js';
import { Chore } from '../../platform/jobs/chore.js';
import { Spending } from './spending.entity.js';

@Chore({ everySeconds: 3600 })
export class ForgetOldSpendingChore {
  constructor(private readonly dataSource: DataSource) {}

  async run(): Promise<void> {
    await this.dataSource.manager.delete(Spending, { periodEnd: InPast({ bySeconds: 24 * 3600 }) });
  }
}
