import { z } from 'zod';
import { address, callCount, ProfileError, type Provider, providerName } from './profile.js';

export type Environment = Readonly<Record<string, string | undefined>>;

interface HostedProvider {
  readonly baseUrl: string;
  readonly addressVariable: string;
  readonly keyVariables: readonly string[];
  /** The names of its models. */
  readonly names: RegExp;
}

export const HOSTED_PROVIDERS: Partial<Record<Provider, HostedProvider>> = {
  openrouter: {
    baseUrl: 'https://openrouter.ai/api/v1',
    addressVariable: 'OPENROUTER_BASE_URL',
    keyVariables: ['OPENROUTER_API_KEY'],
    names: /^[\w.~-]+\//,
  },
  openai: {
    baseUrl: 'https://api.openai.com/v1',
    addressVariable: 'OPENAI_BASE_URL',
    keyVariables: ['OPENAI_API_KEY'],
    names: /^(ft:)?(gpt-|chatgpt-|codex-|o\d)/,
  },
  anthropic: {
    baseUrl: 'https://api.anthropic.com/v1',
    addressVariable: 'ANTHROPIC_BASE_URL',
    keyVariables: ['ANTHROPIC_API_KEY'],
    names: /^claude-/,
  },
  google: {
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    addressVariable: 'GOOGLE_GEMINI_BASE_URL',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    names: /^(gemini|gemma)-/,
  },
};

/** A key is sent in an HTTP header, so it must be visible ASCII. */
const key = z.string().regex(/^[\x21-\x7E]+$/, { error: 'must be visible ASCII characters, with no spaces' });

/** Blank means unset. */
function variable<Value>(env: Environment, name: string, schema: z.ZodType<Value>): Value | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data;
  throw new ProfileError(`The setting ${name} ${parsed.error.issues[0]!.message}.`);
}

export const keyIn = (env: Environment, name: string): string | undefined => variable(env, name, key);

export const addressIn = (env: Environment, name: string): string | undefined => variable(env, name, address);

export function defaultModelSettings(env: Environment) {
  return {
    model: variable(env, 'LLM_MODEL', z.string()),
    provider: variable(env, 'LLM_PROVIDER', providerName),
    baseUrl: addressIn(env, 'LLM_BASE_URL'),
    apiKey: keyIn(env, 'LLM_API_KEY'),
    callsAtOnce: variable(env, 'LLM_CALLS_AT_ONCE', z.string().transform(Number).pipe(callCount)),
  };
}
