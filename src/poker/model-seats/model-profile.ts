import { z } from 'zod';
import { urlWithScheme } from '../../platform/config/setting.js';

export const PROVIDERS = ['openai-compatible', 'anthropic'] as const;

/** A key goes into a header. */
export const apiKeyText = z
  .string({ error: 'must be set' })
  .regex(/^[\x21-\x7E]+$/, { error: 'must be visible ASCII characters, with no spaces' });

/** The fields that an operator writes for one model. */
export const profileFields = z.strictObject({
  provider: z.enum(PROVIDERS),
  model: z.string().min(1),
  baseUrl: urlWithScheme('http', 'https').optional(),
  /** The name of the environment variable with the key, so that the file holds no secret. */
  apiKeyEnv: z
    .string()
    .regex(/^[A-Z_][A-Z\d_]*$/, { error: 'must be the name of an environment variable, not the key itself' })
    .optional(),
  timeoutMs: z.int().min(100).max(300_000).default(60_000),
  maxOutputTokens: z.int().min(1).max(64_000).default(2048),
  temperature: z.number().min(0).max(2).optional(),
  usdPerMillionTokens: z.strictObject({ input: z.number().min(0), output: z.number().min(0) }).optional(),
  /** Added to each request's JSON, for what only one server understands. */
  extraBody: z.record(z.string(), z.json()).optional(),
});

export interface ModelProfile extends Omit<z.infer<typeof profileFields>, 'apiKeyEnv'> {
  readonly name: string;
  readonly apiKey: string | undefined;
}

export function costInUsd(
  { usdPerMillionTokens: prices }: ModelProfile,
  input: number,
  output: number,
): number {
  return prices ? (input * prices.input + output * prices.output) / 1e6 : 0;
}
