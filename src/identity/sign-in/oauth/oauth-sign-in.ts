import { Injectable } from '@nestjs/common';
import { buildAuthorizationUrl, calculatePKCECodeChallenge, genericGrantRequest } from 'openid-client';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { log } from '../../../platform/logging/log.js';
import { People, type ProviderAccount } from '../../people/people.js';
import type { SignIn } from '../../sessions/browser-sessions.js';
import { HOME_PAGE } from '../next-page.js';
import { notConfigured } from '../not-configured.js';
import { SignInSettings } from '../sign-in-settings.js';
import type { OAuthCallbackQuery } from '../sign-in.dto.js';
import type { SignInFailure } from '../site-pages.js';
import { GitHub } from './github.js';
import { Google } from './google.js';
import { OAuthAttempts } from './oauth-attempts.js';
import type { OAuthProvider, ProviderName } from './oauth-provider.js';

type Outcome = { next: string } & ({ signIn: SignIn } | { failure: SignInFailure });

/** The authorization code flow with PKCE. `browser` is a secret that only the signing-in browser holds. */
@Injectable()
export class OAuthSignIn {
  private readonly providers: Record<ProviderName, OAuthProvider | undefined>;

  constructor(
    private readonly attempts: OAuthAttempts,
    private readonly people: People,
    private readonly platform: PlatformSettings,
    { google, googleIssuer, github, githubUrl, githubApiUrl }: SignInSettings,
  ) {
    this.providers = {
      google: google && new Google(google, googleIssuer),
      github: github && new GitHub(github, githubUrl, githubApiUrl),
    };
  }

  /** Returns the provider's page to send the browser to. */
  async begin(name: ProviderName, browser: string, next: string): Promise<string> {
    const provider = this.configured(name);
    const configuration = await provider.configuration().catch((error: unknown) => {
      log.warn({ err: error, provider: name }, 'could not reach a sign-in provider');
      throw new Refusal(
        'unavailable',
        'PROVIDER_FAILED',
        `The arena cannot reach ${name}. Try again shortly.`,
      );
    });
    const state = await this.attempts.open(name, browser, next);
    return buildAuthorizationUrl(configuration, {
      redirect_uri: this.callbackUrl(name),
      scope: provider.scope,
      state,
      code_challenge: await calculatePKCECodeChallenge(this.attempts.verifierOf(state)),
      code_challenge_method: 'S256',
    }).href;
  }

  async complete(
    name: ProviderName,
    browser: string | undefined,
    answer: OAuthCallbackQuery,
  ): Promise<Outcome> {
    const provider = this.configured(name);
    const { code, state, error } = answer;
    const attempt = browser && state && (await this.attempts.close(name, browser, state));
    if (!attempt) return { next: HOME_PAGE, failure: 'STATE_INVALID' };
    if (!code)
      return { ...attempt, failure: error === 'access_denied' ? 'ACCESS_DENIED' : 'PROVIDER_FAILED' };

    const account = await this.redeem(name, provider, code, state);
    if (!account) return { ...attempt, failure: 'PROVIDER_FAILED' };
    const personId = await this.people.holderOf(name, account);
    return {
      ...attempt,
      signIn: { personId, provenEmail: account.email, verifiedEmails: account.verifiedEmails },
    };
  }

  private async redeem(
    name: ProviderName,
    provider: OAuthProvider,
    code: string,
    state: string,
  ): Promise<ProviderAccount | undefined> {
    try {
      const tokens = await genericGrantRequest(await provider.configuration(), 'authorization_code', {
        code,
        redirect_uri: this.callbackUrl(name),
        code_verifier: this.attempts.verifierOf(state),
      });
      return await provider.accountOf(tokens);
    } catch (error) {
      log.warn({ err: error, provider: name, reason: oauthErrorCode(error) }, 'a provider refused a sign-in');
      return undefined;
    }
  }

  private configured(name: ProviderName): OAuthProvider {
    const provider = this.providers[name];
    const prefix = name.toUpperCase();
    if (!provider) throw notConfigured(name, `${prefix}_CLIENT_ID and ${prefix}_CLIENT_SECRET`);
    return provider;
  }

  private callbackUrl(name: ProviderName): string {
    return `${this.platform.publicUrl}/api/auth/${name}/callback`;
  }
}

/** Such as `incorrect_client_credentials`. GitHub sends it with status 200, which openid-client reports as a bad body. */
function oauthErrorCode(failure: unknown): string | undefined {
  const { error, cause } = failure as { error?: string; cause?: { cause?: { body?: { error?: string } } } };
  return error ?? cause?.cause?.body?.error;
}
