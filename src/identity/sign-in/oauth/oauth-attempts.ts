import { Injectable } from '@nestjs/common';
import { ServerSecret } from '../../../platform/database/server-secret.js';
import { Sql } from '../../../platform/database/sql.js';
import { hashToken, newToken } from '../../secret-token.js';
import type { ProviderName } from './oauth-provider.js';

export const ATTEMPT_LIFE_SECONDS = 15 * 60;

/** Visits to a provider that have begun and not yet come back. Each can end once, in the browser that began it. */
@Injectable()
export class OAuthAttempts {
  constructor(
    private readonly sql: Sql,
    private readonly secret: ServerSecret,
  ) {}

  /** Returns the attempt's `state`. */
  async open(provider: ProviderName, browser: string, next: string): Promise<string> {
    const state = newToken();
    await this.sql.rows(
      `INSERT INTO oauth_attempts (state_hash, browser_hash, provider, next_page, expires_at)
       VALUES ($1, $2, $3, $4, now() + make_interval(secs => $5))`,
      [hashToken(state), hashToken(browser), provider, next, ATTEMPT_LIFE_SECONDS],
    );
    return state;
  }

  close(provider: ProviderName, browser: string, state: string): Promise<{ next: string } | undefined> {
    return this.sql.first(
      `DELETE FROM oauth_attempts
       WHERE state_hash = $1 AND browser_hash = $2 AND provider = $3 AND expires_at > now()
       RETURNING next_page AS next`,
      [hashToken(state), hashToken(browser), provider],
    );
  }

  /** The PKCE code verifier, which every pod can work out and none has to store. */
  verifierOf(state: string): string {
    return this.secret.derive('oauth-code-verifier', state).toString('base64url');
  }
}
