/** What a match allows each of its sandboxed seats. */
export interface AgentLimits {
  /** The processor time of one decision. */
  readonly decideTimeoutMs: number;
  /** The wait for one `tools.llm` reply. */
  readonly llmTimeoutMs: number;
  /** `tools.llm` calls in the whole match. */
  readonly llmMaxCalls: number;
  /** Log lines in the whole match. */
  readonly logMaxLines: number;
  readonly logMaxLineLength: number;
  /**
   * If set, a seat has a chess clock for the episode. It starts at `decideTimeoutMs`, and gains this much with each
   * decision.
   */
  readonly clockIncrementMs?: number;
}

export const DEFAULT_AGENT_LIMITS: AgentLimits = {
  decideTimeoutMs: 3000,
  llmTimeoutMs: 15_000,
  llmMaxCalls: 50,
  logMaxLines: 200,
  logMaxLineLength: 2000,
};

export const AGENT_LIMIT_RANGES = {
  decideTimeoutMs: { minimum: 100, maximum: 30_000 },
  llmTimeoutMs: { minimum: 100, maximum: 60_000 },
  llmMaxCalls: { minimum: 0, maximum: 200 },
  logMaxLines: { minimum: 0, maximum: 1000 },
  logMaxLineLength: { minimum: 1, maximum: 4000 },
} as const satisfies Partial<Record<keyof AgentLimits, unknown>>;

export const MAX_SOURCE_LENGTH = 65_536;
/** `tools.memory`, as UTF-8 JSON. */
export const MAX_MEMORY_BYTES = 65_536;
export const MAX_PROMPT_LENGTH = 16_000;
export const MAX_REPLY_LENGTH = 64_000;
/** All of one QuickJS instance, about 6 MB of which is the engine's own. */
export const ENGINE_MEMORY_MB = 40;
/** What a live match stores of one seat's variables: their changes since the top level ran, compressed. */
export const MAX_SAVED_MB = 4;
export const STACK_BYTES = 256 * 1024;
/** An answer, as JSON. */
export const MAX_ANSWER_LENGTH = 262_144;
export const MAX_FAULT_LENGTH = 500;
export const MAX_TRACEBACK_LENGTH = 4000;
