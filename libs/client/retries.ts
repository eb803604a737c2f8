import { setTimeout as sleep } from 'node:timers/promises';
import { ArenaError } from './arena-error.js';
import { isSafeToRepeat } from './safe-to-repeat.js';

export interface RetryOptions {
  /** For how long one request is tried again, from its first failure. The default is 300, and 0 never retries. */
  retrySeconds?: number;
  /** An answer counts as lost after this long, on top of the request's `wait`. The default is 15. */
  timeoutSeconds?: number;
  /** Called before each pause. `reason` is the arena's own message, if it gave one. */
  onRetry?: (retry: { method: string; path: string; reason: string; seconds: number }) => void;
}

const FIRST_PAUSE_SECONDS = 0.1;
const LONGEST_PAUSE_SECONDS = 5;

/** With these statuses, the request had no effect. */
const TURNED_AWAY = [429];
/** The request may or may not have had its effect: a 503 also comes when the database fails just after a move. */
const OUTCOME_UNKNOWN = [500, 502, 503, 504];

/** Reads a JSON answer to its end, so that one which breaks off fails here, where it can be asked for again. */
async function attempt(request: Request, silenceSeconds: number | undefined): Promise<Response> {
  if (silenceSeconds === undefined) return fetch(request.clone(), { signal: request.signal });
  const silence = new AbortController();
  const giveUp = () => silence.abort(new Error(`No answer for ${silenceSeconds} seconds.`));
  const timer = setTimeout(giveUp, silenceSeconds * 1000);
  try {
    const response = await fetch(request.clone(), {
      signal: AbortSignal.any([request.signal, silence.signal]),
    });
    if (!response.body || !response.headers.get('content-type')?.includes('json')) return response;
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      timer.refresh();
    }
    return new Response(Buffer.concat(chunks), response);
  } finally {
    clearTimeout(timer);
  }
}

/** Uses up the body of an answer. */
async function reasonFor(failure: Response | Error): Promise<string> {
  // Under a test runner, Node's own errors come from another realm and are no instances of `Error`.
  if (!(failure instanceof Response)) return (failure.cause as Error | undefined)?.message || failure.message;
  const isJson = failure.headers.get('content-type')?.includes('json');
  const body = await (isJson ? failure.json() : failure.body?.cancel())?.catch(() => undefined);
  return new ArenaError(failure.status, body).message;
}

/** The pause is random, so that agents that lost their connections together do not all retry together. */
function pauseAfter(failure: Response | Error, failures: number): number {
  const asked = failure instanceof Response ? Number(failure.headers.get('retry-after')) : 0;
  const longest = Math.min(FIRST_PAUSE_SECONDS * 2 ** failures, LONGEST_PAUSE_SECONDS);
  return (asked > 0 ? asked : 0) + (longest * (1 + Math.random())) / 2;
}

/** Like `fetch`. When the time for retries is up, the last answer or failure is the result. */
export async function sendWithRetries(request: Request, options: RetryOptions): Promise<Response> {
  const { retrySeconds = 300, timeoutSeconds = 15, onRetry } = options;
  const { method, signal } = request;
  const { pathname: path, searchParams } = new URL(request.url);
  const isSafe = await isSafeToRepeat(request);
  const silenceSeconds = isSafe ? timeoutSeconds + Number(searchParams.get('wait')) : undefined;
  const retried = isSafe ? [...TURNED_AWAY, ...OUTCOME_UNKNOWN] : TURNED_AWAY;

  let deadline: number | undefined;
  for (let failures = 0; ; failures++) {
    const outcome = await attempt(request, silenceSeconds).catch((error: unknown) => error as Error);
    signal.throwIfAborted();
    const isAnswer = outcome instanceof Response;
    const seconds = pauseAfter(outcome, failures);
    deadline ??= Date.now() + retrySeconds * 1000;
    if (!(isAnswer ? retried.includes(outcome.status) : isSafe) || Date.now() + seconds * 1000 > deadline) {
      if (isAnswer) return outcome;
      throw outcome;
    }
    const reason = await reasonFor(outcome);
    onRetry?.({ method, path, reason, seconds });
    await sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
