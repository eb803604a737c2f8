import type { Provider } from '../profiles/profile.js';
import type { Failure } from './failure.js';

export interface Prompt {
  readonly system?: string;
  readonly user: string;
  /** The JSON Schema of the answer, for providers that can hold a model to one. */
  readonly schema?: object;
}

export interface Reply {
  /** As it came, with any reasoning that the server left in it. */
  readonly text: string;
  /** The reasoning, if the provider sent it separately from the text. */
  readonly reasoning: string | null;
  /** Only `stop` means that the reply is complete. */
  readonly finishReason: 'stop' | 'length' | 'content-filter' | 'other';
  readonly rawFinishReason: string | null;
}

/** `input` includes `cachedInput` and `cacheWrite`, and `output` includes `reasoning`. */
export interface Tokens {
  readonly input: number;
  readonly cachedInput: number;
  readonly cacheWrite: number;
  readonly output: number;
  readonly reasoning: number;
}

/** What was sent on a call's last try. */
export interface CallSettings {
  readonly provider: Provider;
  readonly model: string;
  readonly maxOutputTokens: number | null;
  readonly temperature: number | null;
  readonly schema: object | null;
  /** Names only: an operator may have put a secret in a value. */
  readonly extraBodyFields: readonly string[];
}

export type CallResult =
  { readonly reply: Reply; readonly failure: null } | { readonly reply: null; readonly failure: Failure };

/** The whole record of one call, in plain JSON. It holds no key and no address. */
export type ModelCall = CallResult & {
  readonly profile: string;
  readonly messages: readonly { readonly role: 'system' | 'user'; readonly content: string }[];
  readonly settings: CallSettings;
  /** Null if the provider reported none. */
  readonly tokens: Tokens | null;
  /** Null if it is not known. */
  readonly costUsd: number | null;
  readonly startedAt: string;
  /** The wait in line for other calls, before `latencyMs` began. */
  readonly queuedMs: number;
  /** All tries, with the waits between them. */
  readonly latencyMs: number;
  /** Requests sent. None is sent while the provider's Retry-After lasts. */
  readonly tries: number;
};
