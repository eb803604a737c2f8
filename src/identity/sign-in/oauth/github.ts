import { Configuration, fetchProtectedResource } from 'openid-client';
import { z } from 'zod';
import { plainEmail } from '../../people/email-address.js';
import type { ProviderAccount } from '../../people/people.js';
import type { OAuthClient } from '../sign-in-settings.js';
import {
  allowancesFor,
  displayName,
  type OAuthProvider,
  PROVIDER_TIMEOUT_SECONDS,
  type Tokens,
} from './oauth-provider.js';

const PROFILE = z.object({ id: z.int(), login: displayName, name: displayName });
const ADDRESSES = z.array(z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }));

export class GitHub implements OAuthProvider {
  readonly scope = 'user:email';
  private readonly endpoints: Configuration;

  constructor(
    client: OAuthClient,
    siteUrl: string,
    private readonly apiUrl: string,
  ) {
    const issuer = `${siteUrl}/login/oauth`;
    this.endpoints = new Configuration(
      { issuer, authorization_endpoint: `${issuer}/authorize`, token_endpoint: `${issuer}/access_token` },
      client.id,
      client.secret,
    );
    this.endpoints.timeout = PROVIDER_TIMEOUT_SECONDS;
    for (const allow of allowancesFor(siteUrl, apiUrl)) allow(this.endpoints);
  }

  configuration(): Promise<Configuration> {
    return Promise.resolve(this.endpoints);
  }

  /** The profile's own `email` is whatever its holder chose to show, and often null. */
  async accountOf(tokens: Tokens): Promise<ProviderAccount> {
    const [{ id, login, name }, addresses] = await Promise.all([
      this.read('/user', PROFILE, tokens),
      this.read('/user/emails?per_page=100', ADDRESSES, tokens),
    ]);
    const verified = addresses.filter((address) => address.verified);
    return {
      subject: String(id),
      name: name ?? login,
      email: plainEmail(verified.find(({ primary }) => primary)?.email) ?? null,
      verifiedEmails: verified.flatMap(({ email }) => plainEmail(email) ?? []),
    };
  }

  private async read<Answer>(path: string, schema: z.ZodType<Answer>, tokens: Tokens): Promise<Answer> {
    const url = new URL(this.apiUrl + path);
    const response = await fetchProtectedResource(this.endpoints, tokens.access_token, url, 'GET');
    if (!response.ok) throw new Error(`GitHub answered ${path} with status ${response.status}.`);
    return schema.parse(await response.json());
  }
}
