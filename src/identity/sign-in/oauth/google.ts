import { Configuration, discovery } from 'openid-client';
import type { ProviderAccount } from '../../people/people.js';
import { plainEmail } from '../../people/email-address.js';
import { GOOGLE_ISSUER, type OAuthClient } from '../sign-in-settings.js';
import {
  allowancesFor,
  displayName,
  type OAuthProvider,
  PROVIDER_TIMEOUT_SECONDS,
  type Tokens,
} from './oauth-provider.js';

const GMAIL = /@(gmail|googlemail)\.com$/;

/** Known in advance, so that beginning a sign-in waits for nobody. */
const GOOGLE_ENDPOINTS = {
  issuer: GOOGLE_ISSUER,
  authorization_endpoint: 'https://accounts.google.com/o/oauth2/v2/auth',
  token_endpoint: 'https://oauth2.googleapis.com/token',
};

export class Google implements OAuthProvider {
  readonly scope = 'openid email profile';
  private endpoints: Configuration | undefined;

  constructor(
    private readonly client: OAuthClient,
    private readonly issuer: string,
  ) {
    if (issuer !== GOOGLE_ISSUER) return;
    this.endpoints = new Configuration(GOOGLE_ENDPOINTS, client.id, client.secret);
    this.endpoints.timeout = PROVIDER_TIMEOUT_SECONDS;
  }

  /** Another issuer is asked for its endpoints at the first sign-in. */
  async configuration(): Promise<Configuration> {
    this.endpoints ??= await discovery(new URL(this.issuer), this.client.id, this.client.secret, undefined, {
      execute: allowancesFor(this.issuer),
      timeout: PROVIDER_TIMEOUT_SECONDS,
    });
    return this.endpoints;
  }

  accountOf(tokens: Tokens): ProviderAccount {
    const claims = tokens.claims();
    if (!claims) throw new Error('Google sent no ID token.');
    const email = plainEmail(claims.email);
    // A Google account can be opened with any address, which may since have passed to someone else.
    const isVouched = email && claims.email_verified === true && (GMAIL.test(email) || Boolean(claims.hd));
    return {
      subject: claims.sub,
      name: displayName.parse(claims.name),
      email: isVouched ? email : null,
      verifiedEmails: isVouched ? [email] : [],
    };
  }
}
