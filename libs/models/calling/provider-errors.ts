import { z } from 'zod';
import { type Failure, type FailureKind, failureOf } from './failure.js';

const LONGEST_RETRY_AFTER_MS = 24 * 3600 * 1000;

/** OpenAI reports missing credit as a 429, and Anthropic as a 400. Gemini reports a quota of zero for a paid model. */
const NO_CREDIT =
  /insufficient[_ ](quota|balance|credit|funds)|credit balance|credits are depleted|billing_(hard_limit|not_active|error)|limit: 0\b/i;
/** Gemini reports a bad key as a 400. */
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|incorrect API key/i;
const UNKNOWN_MODEL = /model_not_found|not a valid model|invalid[_ ]model|model (does )?not exist/i;
const PROMPT_REFUSED =
  /context[_ ](length|size|window)|prompt is too long|content_(filter|policy)|invalid_prompt|moderation|flagged/i;
/** OpenAI's 429 for one request that is larger than a whole minute's allowance. */
const NEVER_FITS = /request too large/i;

const errorPart = z.union([z.string().min(1), z.looseObject({ code: z.unknown().optional() })]).nullish();
const bodyWithErrors = z.object({
  error: errorPart,
  choices: z.array(z.object({ error: errorPart, finish_reason: z.string().nullish() })).nullish(),
});

export interface HttpResponse {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
}

export function jsonIn({ body }: HttpResponse): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** The failure that a response reports, if it reports one, and the provider's own words for it. */
export function errorIn(response: HttpResponse): { failure: Failure; said: string } | undefined {
  const error =
    response.status >= 300 ? { status: response.status, said: response.body } : errorInBody(response);
  if (!error) return undefined;
  const { status, said } = error;
  return { failure: failureOf(kindOf(status, said), `status ${status}`, retryAfterIn(response)), said };
}

/** OpenRouter has sent status 200 by the time that a model fails, so the true status is in the body. */
function errorInBody(response: HttpResponse): { status: number; said: string } | undefined {
  const body = bodyWithErrors.safeParse(jsonIn(response)).data;
  const choice = body?.choices?.[0];
  const error = body?.error ?? choice?.error ?? (choice?.finish_reason === 'error' ? 'error' : undefined);
  if (error === undefined) return undefined;
  const code = typeof error === 'object' ? Number(error.code) : NaN;
  return { status: code >= 400 && code < 600 ? code : 502, said: JSON.stringify(error) };
}

function kindOf(status: number, said: string): FailureKind {
  if (status === 402 || NO_CREDIT.test(said)) return 'no-credit';
  if (status === 401 || BAD_KEY.test(said)) return 'bad-key';
  if (status === 429) return NEVER_FITS.test(said) ? 'bad-request' : 'rate-limit';
  if (status === 404 || status === 405 || UNKNOWN_MODEL.test(said)) return 'unknown-model';
  if (status === 408 || status === 409 || (status >= 500 && status !== 501)) return 'unavailable';
  if (status === 413 || PROMPT_REFUSED.test(said)) return 'prompt-refused';
  return status === 403 ? 'bad-key' : 'bad-request';
}

/** Retry-After is in seconds or a date. Gemini puts the delay in the body instead. */
function retryAfterIn({ headers, body }: HttpResponse): number | null {
  const stated = headers.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const ms = /^[\d.]+$/.test(stated) ? Number(stated) * 1000 : Date.parse(stated) - Date.now();
  return Number.isNaN(ms) ? null : Math.min(Math.max(0, Math.ceil(ms)), LONGEST_RETRY_AFTER_MS);
}
