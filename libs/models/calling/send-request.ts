import type { ModelProfile } from '../profiles/profile.js';
import type { Dialect } from './dialect.js';
import { type Failure, failureOf } from './failure.js';
import type { CallResult, ModelCall, Prompt, Reply } from './model-call.js';
import { errorIn, type HttpResponse, jsonIn } from './provider-errors.js';
import { type Generated, packageModelOf } from './provider-packages.js';
import { usageOf } from './usage.js';

/** Other servers' words for a reply that ended by itself, and for one that the server broke off. */
const ENDED = /^(stop|eos|eos_token|end|end_turn|stop_sequence|complete|completed|)$/i;
const BROKEN_OFF = /error|abort|cancel|insufficient_system_resource/i;

/** `said` is the provider's own account of a failure. */
export type Sent = CallResult & Pick<ModelCall, 'tokens' | 'costUsd'> & { readonly said: string };

export const failed = (failure: Failure, said = ''): Sent => ({
  reply: null,
  failure,
  tokens: null,
  // A provider may charge for a reply that nobody waited for.
  costUsd: failure.kind === 'timeout' ? null : 0,
  said,
});

/** One request. Whatever the provider does comes back as a value. It rejects only when `signal` aborts. */
export async function sendRequest(
  profile: ModelProfile,
  { system, user, schema }: Prompt,
  dialect: Dialect,
  signal?: AbortSignal,
): Promise<Sent> {
  // The packages differ in what they keep of a failure, so it is read from the response itself.
  const seen: { wasSent?: true; response?: HttpResponse } = {};
  const model = await packageModelOf(profile, dialect, async (url, request) => {
    const body = bodyFor(request!.body as string, profile, dialect);
    seen.wasSent = true;
    const response = await fetch(url, { ...request, body });
    seen.response = {
      status: response.status,
      headers: response.headers,
      body: await response.clone().text(),
    };
    return response;
  });

  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), profile.timeoutMs);
  let generated: Generated | undefined;
  let thrown = '';
  try {
    generated = await model.doGenerate({
      prompt: [
        ...(system === undefined ? [] : [{ role: 'system' as const, content: system }]),
        { role: 'user', content: [{ type: 'text', text: user }] },
      ],
      maxOutputTokens: dialect.maxOutputTokens ?? undefined,
      temperature: profile.temperature,
      responseFormat: dialect.sendsSchema ? { type: 'json', name: 'answer', schema } : undefined,
      // OpenAI would otherwise store each response.
      providerOptions: dialect.usesChat ? undefined : { openai: { store: false } },
      abortSignal: AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]),
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (deadline.signal.aborted) return failed(failureOf('timeout'));
    thrown = String(error);
  } finally {
    clearTimeout(timer);
  }

  const { wasSent, response } = seen;
  if (!wasSent) return failed(failureOf('bad-request', 'it could not be written'), thrown);
  if (!response) return failed(failureOf('unavailable', 'no connection'), thrown);
  const error = errorIn(response);
  if (error) return failed(error.failure, error.said);
  if (!generated) return failed(failureOf('bad-response'));
  const { raw = '' } = generated.finishReason;
  if (BROKEN_OFF.test(raw)) return failed(failureOf('unavailable', 'it broke off its reply'), raw);
  const usage = usageOf(profile, generated.usage, jsonIn(response));
  const hasFilledLimit = (usage.tokens?.output ?? 0) >= (dialect.maxOutputTokens ?? Infinity);
  return { reply: replyIn(generated, hasFilledLimit), failure: null, ...usage, said: '' };
}

/** A field of `extraBody` that is null is taken out of the request. */
function bodyFor(written: string, { extraBody = {} }: ModelProfile, { renamesTokenLimit }: Dialect): string {
  const body = JSON.parse(written) as Record<string, unknown>;
  const renamed = renamesTokenLimit && { max_tokens: undefined, max_completion_tokens: body.max_tokens };
  const extras = Object.entries(extraBody).map(([name, value]) => [name, value ?? undefined] as const);
  return JSON.stringify({ ...body, ...renamed, ...Object.fromEntries(extras) });
}

function replyIn({ content, finishReason }: Generated, hasFilledLimit: boolean): Reply {
  const partsOf = (type: string) =>
    content.flatMap((part) => (part.type === type && 'text' in part ? [part.text] : []));
  return {
    text: partsOf('text').join(''),
    reasoning: partsOf('reasoning').join('\n').trim() || null,
    finishReason: finishReasonOf(finishReason, hasFilledLimit),
    rawFinishReason: finishReason.raw ?? null,
  };
}

function finishReasonOf(
  { unified, raw = '' }: Generated['finishReason'],
  hasFilledLimit: boolean,
): Reply['finishReason'] {
  if (unified === 'length' || unified === 'content-filter') return unified;
  if (unified === 'stop' || unified === 'tool-calls') return 'stop';
  if (hasFilledLimit || /length|max_tokens/i.test(raw)) return 'length';
  return ENDED.test(raw) ? 'stop' : 'other';
}
