import type { AgentLimits } from './limits.js';

/** Stored with matches and shown to authors, so a kind is never renamed. */
export const CODE_FAULT_KINDS = [
  'error',
  'timeout',
  'memory',
  'stack',
  'unsettled',
  'malformed',
  'bad-memory',
  'llm',
  'crash',
] as const;

/** It can quote what the code was shown, so it is for the code's author alone. */
export interface CodeFault {
  readonly kind: (typeof CODE_FAULT_KINDS)[number];
  readonly message: string;
  /** Named only for a player of several files. */
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
  readonly traceback?: string;
}

/** Four 32-bit words that seed one decision's random numbers. */
export type RandomKey = readonly [number, number, number, number];

/** An `error` is thrown in the code that called the tool. */
export type ToolResult = { readonly value: unknown } | { readonly error: string };

export interface Tool {
  /** Python may pass arguments by these names, or by their snake_case. */
  readonly parameters: readonly string[];
  use(args: unknown[], randomKey: RandomKey): ToolResult;
}

/** An `error` is thrown by `tools.llm`. */
export type ModelReply = { readonly text: string } | { readonly error: string };

/** What stays the same for all of a seat's decisions. */
export interface Terms {
  readonly limits: AgentLimits;
  /** Offered beside `tools.memory` and `tools.llm`. */
  readonly tools: Readonly<Record<string, Tool>>;
  /** Only these fields of an answer are read, so the others need not be JSON. */
  readonly answerFields: readonly string[];
}

/** A decision to make, with what is left of the seat's allowances. */
export interface Turn {
  readonly view: object;
  readonly randomKey: RandomKey;
  /** `tools.memory` as JSON. JavaScript goes back to it after a decision that failed. */
  readonly memory: string;
  readonly runningMs: number;
  readonly logLines: number;
  /** Null where there is no model to call. */
  readonly llmCalls: number | null;
  /** Set when the code has asked for a model's replies, and is to go on with them. */
  readonly replies?: readonly ModelReply[];
}

export type Outcome =
  /** `memory` is left out if the code has never used it. */
  | { readonly type: 'answered'; readonly answer: unknown; readonly memory?: string }
  | { readonly type: 'faulted'; readonly fault: CodeFault }
  | { readonly type: 'not-loaded'; readonly fault: CodeFault }
  | { readonly type: 'asking'; readonly prompts: readonly string[] };

export interface Reply {
  readonly outcome: Outcome;
  readonly logs: readonly string[];
  /** The processor time of the decision, and of loading the code for it. */
  readonly runningMs: number;
  readonly loadingMs: number;
  /** How long the decision slept or waited. Only Python can do that. */
  readonly sleptMs?: number;
}

/**
 * One seat's running code. Its variables last from one decision to the next, and nothing else shares them. After
 * a `timeout`, `memory` or `crash` fault, the code starts again from its top level.
 */
export interface Sandbox {
  /** Whatever the code does comes back as a reply. This throws only for the host's own failures. */
  run(turn: Turn): Reply | Promise<Reply>;
  close(): void | Promise<void>;
}

export const timeoutFault = ({ decideTimeoutMs }: AgentLimits): CodeFault => ({
  kind: 'timeout',
  message: `The agent used more than its decideTimeoutMs of ${decideTimeoutMs} ms of processor time.`,
});
