import { DataSource } from 'typeorm';
import { InPast } from '../database/database-time.js';
import { Chore } from '../jobs/chore.js';
import { UsedKey } from './used-key.entity.js';

@Chore({ everySeconds: 600 })
export class ForgetOldKeysChore {
  constructor(private readonly dataSource: DataSource) {}

  async run(): Promise<void> {
    await this.dataSource.manager.delete(UsedKey, { createdAt: InPast({ bySeconds: 24 * 3600 }) });
  }
}
