import { type Configuration, discovery } from 'openid-client';
import type { ProviderAccount } from '../../people/people.js';
import { plainEmail } from '../../people/email-address.js';
import type { OAuthClient } from '../sign-in-settings.js';
import {
  allowancesFor,
  displayName,
  type OAuthProvider,
  PROVIDER_TIMEOUT_SECONDS,
  type Tokens,
} from './oauth-provider.js';

const GMAIL = /@(gmail|googlemail)\.com$/;

export class Google implements OAuthProvider {
  readonly scope = 'openid email profile';
  private discovered: Configuration | undefined;

  constructor(
    private readonly client: OAuthClient,
    private readonly issuer: string,
  ) {}

  /** Fetched at the first sign-in, so that the arena starts while Google is out of reach. */
  async configuration(): Promise<Configuration> {
    this.discovered ??= await discovery(new URL(this.issuer), this.client.id, this.client.secret, undefined, {
      execute: allowancesFor(this.issuer),
      timeout: PROVIDER_TIMEOUT_SECONDS,
    });
    return this.discovered;
  }

  accountOf(tokens: Tokens): ProviderAccount {
    const claims = tokens.claims();
    if (!claims) throw new Error('Google sent no ID token.');
    const email = plainEmail(claims.email);
    // A Google account can be opened with any address, which may since have passed to someone else.
    const isVouched = email && claims.email_verified === true && (GMAIL.test(email) || Boolean(claims.hd));
    return { subject: claims.sub, name: displayName.parse(claims.name), email: isVouched ? email : null };
  }
}
