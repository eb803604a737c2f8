import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { InFuture, secondsFromNow } from '../../../platform/database/database-time.js';
import { ServerSecret } from '../../../platform/database/server-secret.js';
import { hashToken, newToken } from '../../secret-token.js';
import { OAuthAttempt } from './oauth-attempt.entity.js';
import type { ProviderName } from './oauth-provider.js';

export const ATTEMPT_LIFE_SECONDS = 15 * 60;

/** Visits to a provider that have begun and not yet come back. Each can end once, in the browser that began it. */
@Injectable()
export class OAuthAttempts {
  constructor(
    @InjectRepository(OAuthAttempt) private readonly attempts: Repository<OAuthAttempt>,
    private readonly secret: ServerSecret,
  ) {}

  /** Returns the attempt's `state`. */
  async open(provider: ProviderName, browser: string, next: string): Promise<string> {
    const state = newToken();
    await this.attempts.insert({
      stateHash: hashToken(state),
      browserHash: hashToken(browser),
      provider,
      nextPage: next,
      expiresAt: secondsFromNow(ATTEMPT_LIFE_SECONDS),
    });
    return state;
  }

  async close(provider: ProviderName, browser: string, state: string): Promise<{ next: string } | undefined> {
    const which = { stateHash: hashToken(state), browserHash: hashToken(browser), provider };
    const attempt = await this.attempts.findOneBy({ ...which, expiresAt: InFuture() });
    // Of two requests that race, only one deletes the row.
    return attempt && (await this.attempts.delete(which)).affected ? { next: attempt.nextPage } : undefined;
  }

  /** The PKCE code verifier, which every pod can work out and none has to store. */
  verifierOf(state: string): string {
    return this.secret.derive('oauth-code-verifier', state).toString('base64url');
  }
}
