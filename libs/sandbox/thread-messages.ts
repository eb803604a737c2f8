import type { Answer, Fault } from './decision.js';
import type { AgentLimits } from './limits.js';
import type { ModelReply } from './model-call.js';

/** The engine's memory at one moment. Any thread can go on from it. */
export interface HeapImage {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
}

/** What one stretch of running may use. */
export interface Allowance {
  readonly limits: AgentLimits;
  readonly runningMs: number;
  readonly logLines: number;
  /** `null` where there is no model to call. */
  readonly llmCalls: number | null;
}

/** A decision that waits for a model. It holds no thread meanwhile. */
export interface PausedDecision {
  readonly image: HeapImage;
  readonly clockReadings: number;
}

export interface LoadRequest {
  readonly type: 'load';
  readonly moduleId: string;
  readonly source: string;
  readonly allowance: Allowance;
}

export interface DecideRequest {
  readonly type: 'decide';
  readonly moduleId: string;
  readonly view: string;
  /** The view's `lastHand`, or empty. It is half of the text, so it is parsed only if the agent reads it. */
  readonly lastHand: string;
  readonly memory: string;
  readonly randomKey: string;
  readonly allowance: Allowance;
}

export interface ResumeRequest {
  readonly type: 'resume';
  readonly paused: PausedDecision;
  readonly replies: readonly ModelReply[];
  readonly randomKey: string;
  readonly allowance: Allowance;
}

export type ThreadRequest = LoadRequest | DecideRequest | ResumeRequest;

export type Outcome =
  | { readonly type: 'loaded' }
  | { readonly type: 'not-loaded' }
  /** `memory` is left out when the agent never looked at it. */
  | { readonly type: 'answered'; readonly answer: Answer; readonly memory?: string }
  | { readonly type: 'faulted'; readonly fault: Fault }
  | { readonly type: 'asking'; readonly prompts: readonly string[]; readonly paused: PausedDecision };

export interface ThreadReply {
  readonly outcome: Outcome;
  readonly runningMs: number;
}

/** A string is a log line, sent as it is written so that it outlives a thread that has to be stopped. */
export type ThreadMessage = ThreadReply | string;
