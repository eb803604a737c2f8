import { z } from 'zod';

export const PROVIDERS = ['openai', 'anthropic', 'google', 'openrouter', 'openai-compatible'] as const;

export type Provider = (typeof PROVIDERS)[number];

/** This is the longest that Node's fetch waits for a response to begin. */
const LONGEST_WAIT_MS = 300_000;

const isWebAddress = (url: string) => URL.canParse(url) && /^https?:\/\//.test(url);
const price = z.number().min(0);
const CALLS_RULE = { error: 'must be a whole number from 1 to 1000' };

export const providerName = z.enum(PROVIDERS, { error: `must be one of ${PROVIDERS.join(', ')}` });
export const address = z
  .string()
  .refine(isWebAddress, { error: 'must be a URL that starts with http:// or https://' });
export const callCount = z.int(CALLS_RULE).min(1, CALLS_RULE).max(1000, CALLS_RULE);

/** The fields that an operator writes for one model. */
export const profileFields = z.strictObject({
  provider: providerName.optional(),
  model: z.string().min(1),
  baseUrl: address.optional(),
  /** The name of the environment variable with the key, so that the file holds no secret. */
  apiKeyEnv: z
    .string()
    .regex(/^[A-Z_][A-Z\d_]*$/, { error: 'must be the name of an environment variable, not the key itself' })
    .optional(),
  timeoutMs: z.int().min(100).max(LONGEST_WAIT_MS).default(LONGEST_WAIT_MS),
  callsAtOnce: callCount.optional(),
  maxOutputTokens: z.int().min(1).max(1_000_000).optional(),
  temperature: z.number().min(0).max(2).optional(),
  structuredOutput: z.boolean().default(true),
  usdPerMillionTokens: z
    .strictObject({
      input: price,
      output: price,
      cachedInput: price.optional(),
      cacheWrite: price.optional(),
    })
    .optional(),
  /** Added to each request's JSON, for what only one server understands. */
  extraBody: z.record(z.string(), z.json()).optional(),
});

export type ProfileFields = z.infer<typeof profileFields>;

/** All that is needed to call one model. It holds the key, so it is never stored, logged or shown. */
export interface ModelProfile extends Readonly<Omit<ProfileFields, 'apiKeyEnv'>> {
  readonly name: string;
  readonly provider: Provider;
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
  readonly callsAtOnce: number;
}

/** A server that is reached without TLS is taken for one of the operator's own. Those often answer one call at a time. */
export const isLocalServer = (baseUrl: string): boolean => baseUrl.startsWith('http:');

/** A mistake in the settings. The message names it, and never quotes a value, which may be a secret. */
export class ProfileError extends Error {}
