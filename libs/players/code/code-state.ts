export const TIMEOUTS_BEFORE_SITTING_OUT = 3;

/** A stored format: all that a seat's code carries from one decision to the next, besides its own variables. */
export interface CodeState {
  /** `tools.memory`, kept as text so that a database cannot reorder its keys. */
  readonly memory: string;
  readonly llmCalls: number;
  readonly logLines: number;
  /** Crashes count too. */
  readonly timeoutsInARow: number;
  /** Set while a decision waits for a model's replies. */
  readonly waiting?: { readonly prompts: readonly string[]; readonly runningMs: number };
}

export const NEW_CODE_STATE: CodeState = { memory: '{}', llmCalls: 0, logLines: 0, timeoutsInARow: 0 };

export const sitsOut = (state: CodeState): boolean => state.timeoutsInARow >= TIMEOUTS_BEFORE_SITTING_OUT;
