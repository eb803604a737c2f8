import { type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

export const MODEL_LIMITS = ['llmTimeoutMs', 'llmMaxCalls'] as const;

export type ModelLimit = (typeof MODEL_LIMITS)[number];

/** `bindPresets` lists the model limits that the request stated explicitly. */
export type SeatLimits = AgentLimits & { readonly bindPresets?: readonly ModelLimit[] };

/** The limits that apply to a model player, in addition to its profile and the budgets. */
type StatedLimits = Partial<Pick<AgentLimits, ModelLimit>>;

/**
 * Only stated limits apply to a model player. The default count would cut off a seat that calls for every decision, and
 * the default wait would score a slow provider as bad play. An old stored match may have no `bindPresets`, but a value
 * that differs from the default must have been stated.
 */
export function statedLimitsOf(limits: SeatLimits): StatedLimits {
  const wasStated = (name: ModelLimit) =>
    limits.bindPresets?.includes(name) === true || limits[name] !== DEFAULT_AGENT_LIMITS[name];
  return Object.fromEntries(MODEL_LIMITS.filter(wasStated).map((name) => [name, limits[name]]));
}
