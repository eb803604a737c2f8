import {
  allowInsecureRequests,
  type Configuration,
  type TokenEndpointResponse,
  type TokenEndpointResponseHelpers,
} from 'openid-client';
import { z } from 'zod';
import type { ProviderAccount } from '../../people/people.js';

export const PROVIDER_NAMES = ['google', 'github'] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const PROVIDER_TIMEOUT_SECONDS = 10;

const MAX_NAME_LENGTH = 100;

export type Tokens = TokenEndpointResponse & TokenEndpointResponseHelpers;

/** What differs between providers. The rest is the authorization code flow. */
export interface OAuthProvider {
  scope: string;
  configuration(): Promise<Configuration>;
  accountOf(tokens: Tokens): Promise<ProviderAccount> | ProviderAccount;
}

/** openid-client insists on HTTPS, unless the operator has named a provider without it. */
export const allowancesFor = (...urls: string[]): ((configuration: Configuration) => void)[] =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the library marks it so only to make it stand out
  urls.some((url) => url.startsWith('http:')) ? [allowInsecureRequests] : [];

/** A name is only for show, so an odd one is tidied or dropped and never stops a sign-in. */
export const displayName = z
  .string()
  .transform(
    (name) =>
      name
        .replace(/\p{Cc}/gu, ' ')
        .trim()
        .slice(0, MAX_NAME_LENGTH)
        .toWellFormed() || null,
  )
  .catch(null);
