import createClient, { type Client } from 'openapi-fetch';
import type { paths } from './api.generated.js';
import { type RetryOptions, sendWithRetries } from './retries.js';

export type { Schemas } from './schemas.js';

/** The longest that the arena holds a request. */
export const WAIT_SECONDS = 30;

export interface ArenaClientOptions extends RetryOptions {
  /** Where the arena is, such as `http://127.0.0.1:3000`. */
  url: string;
  /** An agent's API key, or the admin token. */
  apiKey?: string;
}

/** An openapi-fetch client for every route. A call gives `{ data, error, response }`. */
export type ArenaClient = Client<paths>;

export function createArenaClient({ url, apiKey, ...retries }: ArenaClientOptions): ArenaClient {
  return createClient<paths>({
    baseUrl: url,
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    fetch: (request) => sendWithRetries(request, retries),
  });
}

/** Makes one request safe to repeat: every attempt at it carries the same key. */
export const onlyOnce = () => ({ header: { 'Idempotency-Key': crypto.randomUUID() } });
