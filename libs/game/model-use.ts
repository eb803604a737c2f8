export interface ModelUse {
  /** The calls that the provider answered. */
  readonly calls: number;
  /** Replies that held no legal action, and those of them that were mended by asking again. */
  readonly unusableReplies: number;
  readonly mendedReplies: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Null if any part of it is not known. */
  readonly costUsd: number | null;
}

export const NO_MODEL_USE: ModelUse = {
  calls: 0,
  unusableReplies: 0,
  mendedReplies: 0,
  inputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
};

/** Costs are kept in whole billionths of a dollar, so that a sum does not depend on its order. */
const addCosts = (one: number, other: number) => (Math.round(one * 1e9) + Math.round(other * 1e9)) / 1e9;

export const addModelUse = (total: ModelUse, more: ModelUse): ModelUse => ({
  calls: total.calls + more.calls,
  unusableReplies: total.unusableReplies + more.unusableReplies,
  mendedReplies: total.mendedReplies + more.mendedReplies,
  inputTokens: total.inputTokens + more.inputTokens,
  outputTokens: total.outputTokens + more.outputTokens,
  costUsd: total.costUsd === null || more.costUsd === null ? null : addCosts(total.costUsd, more.costUsd),
});
