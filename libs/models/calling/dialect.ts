import type { ModelProfile } from '../profiles/profile.js';
import type { Failure } from './failure.js';

/** Room for a model that reasons, and a bound on what one call can cost. */
const DEFAULT_OUTPUT_TOKENS = 16_384;

const WANTS_COMPLETION_TOKENS = /(unsupported|not supported)[^]{0,200}max_completion_tokens/i;
const ABOUT_TOKEN_LIMIT = /max_?(output_?|completion_|new_)?tokens|maximum context length|request too large/i;
const ABOUT_SCHEMA = /response_format|schema|grammar|structured output/i;

/**
 * The parts of a request that some servers refuse. There is no list of servers: the client learns from each one's
 * refusals.
 */
export interface Dialect {
  /** Null leaves the limit to the server. */
  readonly maxOutputTokens: number | null;
  readonly sendsSchema: boolean;
  /** `max_completion_tokens` in place of `max_tokens`. */
  readonly renamesTokenLimit: boolean;
  /** OpenAI's chat completions in place of its responses. */
  readonly usesChat: boolean;
}

export const firstDialect = (profile: ModelProfile, hasSchema: boolean): Dialect => ({
  maxOutputTokens: profile.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS,
  sendsSchema: hasSchema && profile.structuredOutput,
  renamesTokenLimit: false,
  usesChat: false,
});

/**
 * Gives a changed dialect to try, if the refusal may be about the request's form. Each change is made once, so the
 * tries end.
 */
export function dialectAfter(
  dialect: Dialect,
  profile: ModelProfile,
  { kind }: Failure,
  said: string,
): Dialect | undefined {
  if (kind === 'unknown-model' && profile.provider === 'openai' && !dialect.usesChat) {
    return { ...dialect, usesChat: true };
  }
  if (kind === 'bad-request' || kind === 'prompt-refused') {
    if (!dialect.renamesTokenLimit && WANTS_COMPLETION_TOKENS.test(said)) {
      return { ...dialect, renamesTokenLimit: true };
    }
    // If the server refuses our default token limit, its own lower limit applies. A limit that the operator set is
    // never dropped.
    const isOurLimit = profile.maxOutputTokens === undefined && dialect.maxOutputTokens !== null;
    if (isOurLimit && ABOUT_TOKEN_LIMIT.test(said)) return { ...dialect, maxOutputTokens: null };
  }
  const mayBeSchema = kind === 'bad-request' || ABOUT_SCHEMA.test(said);
  return dialect.sendsSchema && mayBeSchema ? { ...dialect, sendsSchema: false } : undefined;
}
