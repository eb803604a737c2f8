import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, type LanguageModelMiddleware, wrapLanguageModel } from 'ai';
import { modelRequests } from '../hosted-seats/metrics.js';
import type { Completion, ProviderFailure, Question } from './completion.js';
import type { ModelProfile } from './model-profile.js';

const ANTHROPIC_URL = 'https://api.anthropic.com';
/** Of a 429, a 5xx or a failed connection. The library backs off between them, and heeds Retry-After. */
const RETRIES = 2;

const TIMED_OUT: ProviderFailure = {
  kind: 'provider-timeout',
  message: 'The model provider did not answer in time.',
  isPassing: false,
};

// The library would print its warnings as plain text in the middle of the JSON log.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** One call, with its retries, within the profile's time or until `giveUp`. It never throws. */
export async function complete(
  profile: ModelProfile,
  { system, user }: Question,
  giveUp?: AbortSignal,
): Promise<Completion> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), profile.timeoutMs);
  const abortSignal = giveUp ? AbortSignal.any([deadline.signal, giveUp]) : deadline.signal;
  const failureOf = (error: unknown) => (abortSignal.aborted ? TIMED_OUT : failureOfRequest(error));
  // Time that runs out in the wait after a 429 is still the 429's doing.
  let latestFailure: ProviderFailure | undefined;
  const middleware: LanguageModelMiddleware = {
    specificationVersion: 'v3',
    async wrapGenerate({ doGenerate }) {
      try {
        const result = await doGenerate();
        modelRequests.inc({ profile: profile.name, outcome: 'ok' });
        return result;
      } catch (error) {
        latestFailure = failureOf(error);
        modelRequests.inc({ profile: profile.name, outcome: latestFailure.kind });
        throw error;
      }
    },
  };

  try {
    const { text, usage } = await generateText({
      model: wrapLanguageModel({ model: modelOf(profile), middleware }),
      system,
      prompt: user,
      maxOutputTokens: profile.maxOutputTokens,
      temperature: profile.temperature,
      maxRetries: RETRIES,
      abortSignal,
    });
    return { text, inputTokens: tokens(usage.inputTokens), outputTokens: tokens(usage.outputTokens) };
  } catch (error) {
    return { failure: latestFailure ?? failureOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

const tokens = (reported = 0) => Math.max(0, Math.round(reported));

function modelOf({ provider, model, baseUrl, apiKey, extraBody }: ModelProfile) {
  const options = { apiKey, fetch: extraBody && fetchAdding(extraBody) };
  return provider === 'anthropic'
    ? createAnthropic({ ...options, baseURL: endingInV1(baseUrl ?? ANTHROPIC_URL) })(model)
    : createOpenAICompatible({ ...options, baseURL: baseUrl!, name: provider })(model);
}

/** Anthropic's own clients take a base URL without the version, so servers that speak its protocol publish theirs so. */
const endingInV1 = (baseUrl: string) => baseUrl.replace(/(\/v1)?\/?$/, '/v1');

/** A field set to null is taken out of the request. */
function fetchAdding(extraBody: object): typeof fetch {
  return (url, request) => {
    const fields = Object.entries({ ...(JSON.parse(request!.body as string) as object), ...extraBody });
    const body = JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value !== null)));
    return fetch(url, { ...request, body });
  };
}

function failureOfRequest(error: unknown): ProviderFailure {
  const { statusCode: status, isRetryable: isPassing = false } = APICallError.isInstance(error) ? error : {};
  const failed = (what: string): ProviderFailure => ({
    kind: status === 429 ? 'provider-rate-limit' : 'provider-error',
    message: `The model provider ${what}.`,
    isPassing,
  });
  if (status !== undefined && status >= 300) return failed(`answered with status ${status}`);
  return failed(isPassing ? 'could not be reached' : 'gave an answer that does not follow its protocol');
}
