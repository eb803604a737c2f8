import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { isLocalServer, type ModelProfile } from '../profiles/profile.js';
import { type Dialect, dialectAfter, firstDialect } from './dialect.js';
import type { Failure } from './failure.js';
import type { ModelCall, Prompt } from './model-call.js';
import { failed, sendRequest, type Sent } from './send-request.js';

/** The pauses between the tries of one call, if the provider sends no Retry-After. */
const BACKOFF_MS = [1000, 2000];
/** A longer Retry-After is returned to the caller, which can pause its work instead of waiting here. */
const LONGEST_WAIT_MS = 10_000;
const MAX_DETAIL_LENGTH = 500;

/** One request of a call. */
export interface Try {
  readonly failure: Failure | null;
  /** The provider's own words for a failure, without the key. For whoever owns the key, and nobody else. */
  readonly detail: string;
}

export interface CallOptions {
  /** Makes the call reject. */
  readonly signal?: AbortSignal;
  /** Cancels the call only while it is queued, so that no paid reply is thrown away. */
  readonly whileQueued?: AbortSignal;
  readonly onTry?: (tried: Try) => void;
}

/** What earlier calls have taught us about one model. */
interface Learned {
  /** The dialect that worked, for each schema that was asked for. */
  readonly dialects: Map<string, Dialect>;
  hold?: { readonly until: number; readonly failure: Failure };
}

/** Calls models. Each process has one client, so that all its calls share the queues and obey the same Retry-After. */
export class ModelClient {
  private readonly lines = new Map<string, LimitFunction>();
  private readonly learned = new Map<string, Learned>();

  /**
   * A provider's failure is returned in the record, and not thrown. `timeoutMs` applies to each request, without its
   * time in the queue.
   */
  call(profile: ModelProfile, prompt: Prompt, options: CallOptions = {}): Promise<ModelCall> {
    const askedAt = performance.now();
    return this.lineFor(profile)(async () => {
      options.whileQueued?.throwIfAborted();
      const [startedAt, start] = [new Date().toISOString(), performance.now()];
      const { sent, dialect, tries } = await this.send(profile, prompt, options);
      const { provider, model, temperature = null, extraBody = {} } = profile;
      return {
        profile: profile.name,
        messages: [
          ...(prompt.system === undefined ? [] : [{ role: 'system' as const, content: prompt.system }]),
          { role: 'user', content: prompt.user },
        ],
        settings: {
          provider,
          model,
          maxOutputTokens: dialect.maxOutputTokens,
          temperature,
          schema: dialect.sendsSchema ? prompt.schema! : null,
          extraBodyFields: Object.keys(extraBody),
        },
        ...(sent.failure ? { reply: null, failure: sent.failure } : { reply: sent.reply, failure: null }),
        tokens: sent.tokens,
        costUsd: sent.costUsd,
        startedAt,
        queuedMs: Math.round(start - askedAt),
        latencyMs: Math.round(performance.now() - start),
        tries,
      };
    });
  }

  private async send(profile: ModelProfile, prompt: Prompt, { signal, onTry }: CallOptions) {
    const learned = this.learnedOf(profile);
    const schema = JSON.stringify(prompt.schema ?? null);
    let dialect = learned.dialects.get(schema) ?? firstDialect(profile, prompt.schema !== undefined);
    const backoffs = [...BACKOFF_MS];
    for (let tries = 0; ;) {
      signal?.throwIfAborted();
      const heldMs = Math.ceil((learned.hold?.until ?? 0) - performance.now());
      if (heldMs > LONGEST_WAIT_MS) {
        return { sent: failed({ ...learned.hold!.failure, retryAfterMs: heldMs }), dialect, tries };
      }
      if (heldMs > 0) await sleep(heldMs, undefined, { signal });

      const sent = await sendRequest(profile, prompt, dialect, signal);
      tries++;
      const { failure } = sent;
      onTry?.({ failure, detail: detailOf(sent, profile) });
      if (!failure) {
        learned.dialects.set(schema, dialect);
        return { sent, dialect, tries };
      }
      const otherDialect = dialectAfter(dialect, profile, failure, sent.said);
      if (otherDialect) {
        dialect = otherDialect;
        continue;
      }

      const { kind, isTemporary, retryAfterMs } = failure;
      if (isTemporary && retryAfterMs) {
        const until = Math.max(learned.hold?.until ?? 0, performance.now() + retryAfterMs);
        learned.hold = { until, failure };
      }
      // A request that timed out may be charged for, so whether to send it again is the caller's choice.
      const backoffMs =
        (isTemporary && kind !== 'timeout') || kind === 'bad-response' ? backoffs.shift() : undefined;
      if (backoffMs === undefined) {
        // A bad response from a server that has answered properly before is temporary. From any other, it means a wrong
        // address.
        const isGlitch = kind === 'bad-response' && learned.dialects.size > 0;
        return { sent: isGlitch ? failed({ ...failure, isTemporary: true }) : sent, dialect, tries };
      }
      if (retryAfterMs === null) await sleep(backoffMs, undefined, { signal });
    }
  }

  /** The models of one local server share its processor, so they share one queue. */
  private lineFor({ baseUrl, model, callsAtOnce }: ModelProfile): LimitFunction {
    const key = JSON.stringify([new URL(baseUrl).origin, isLocalServer(baseUrl) || model, callsAtOnce]);
    if (!this.lines.has(key)) this.lines.set(key, pLimit(callsAtOnce));
    return this.lines.get(key)!;
  }

  private learnedOf(profile: ModelProfile): Learned {
    const key = JSON.stringify({ ...profile, timeoutMs: undefined, callsAtOnce: undefined });
    if (!this.learned.has(key)) this.learned.set(key, { dialects: new Map() });
    return this.learned.get(key)!;
  }
}

/**
 * An error about the key may quote only a part of it, which we could not find and remove. So its text is left out
 * entirely.
 */
function detailOf({ failure, said }: Sent, { apiKey }: ModelProfile): string {
  if (failure?.kind === 'bad-key') return '';
  return (apiKey ? said.replaceAll(apiKey, '[key]') : said).slice(0, MAX_DETAIL_LENGTH);
}
