import { z } from 'zod';
import type { ModelProfile } from '../profiles/profile.js';
import type { Tokens } from './model-call.js';
import type { Generated } from './provider-packages.js';

const figure = z.number().min(0).optional().catch(undefined);

/**
 * Usage fields that the AI SDK's packages leave out. `cost` is OpenRouter's, in dollars, and the cache hits are
 * DeepSeek's.
 */
const usageExtras = z.object({
  usage: z.object({ total_tokens: figure, prompt_cache_hit_tokens: figure, cost: figure }),
});

const whole = (reported = 0) => Math.max(0, Math.round(reported));

export function usageOf(
  profile: ModelProfile,
  { inputTokens, outputTokens }: Generated['usage'],
  body: unknown,
): { tokens: Tokens | null; costUsd: number | null } {
  const extras = usageExtras.safeParse(body).data?.usage;
  const input = whole(inputTokens.total);
  // Gemini's chat completions count thinking only in the total.
  const output = Math.max(whole(outputTokens.total), whole(extras?.total_tokens) - input);
  const tokens = {
    input,
    cachedInput: Math.min(
      input,
      Math.max(whole(inputTokens.cacheRead), whole(extras?.prompt_cache_hit_tokens)),
    ),
    cacheWrite: whole(inputTokens.cacheWrite),
    output,
    reasoning: Math.max(whole(outputTokens.reasoning), output - whole(outputTokens.total)),
  };
  if (input + output === 0) return { tokens: null, costUsd: null };
  const billed = profile.provider === 'openrouter' ? extras?.cost : undefined;
  return { tokens, costUsd: billed ?? costOf(tokens, profile) };
}

/** Null if any of the tokens has no price. */
function costOf(tokens: Tokens, { usdPerMillionTokens: prices }: ModelProfile): number | null {
  if (!prices) return null;
  const counts = { ...tokens, input: Math.max(0, tokens.input - tokens.cachedInput - tokens.cacheWrite) };
  let millionths = 0;
  for (const kind of ['input', 'cachedInput', 'cacheWrite', 'output'] as const) {
    const price = prices[kind] ?? (counts[kind] === 0 || prices.input === 0 ? 0 : undefined);
    if (price === undefined) return null;
    millionths += counts[kind] * price;
  }
  return millionths / 1e6;
}
