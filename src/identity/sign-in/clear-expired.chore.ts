import { DataSource } from 'typeorm';
import { InPast } from '../../platform/database/database-time.js';
import { Chore } from '../../platform/jobs/chore.js';
import { BrowserSession } from '../sessions/browser-session.entity.js';
import { MagicLink } from './email/magic-link.entity.js';
import { OAuthAttempt } from './oauth/oauth-attempt.entity.js';

/** Rows that are used or revoked are deleted at once. This deletes those that expired instead. */
@Chore({ everySeconds: 600 })
export class ClearExpiredSignInsChore {
  constructor(private readonly dataSource: DataSource) {}

  async run(): Promise<void> {
    for (const entity of [MagicLink, OAuthAttempt, BrowserSession])
      await this.dataSource.manager.delete(entity, { expiresAt: InPast() });
  }
}
