import { type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

export const MODEL_LIMITS = ['llmTimeoutMs', 'llmMaxCalls'] as const;

export type ModelLimit = (typeof MODEL_LIMITS)[number];

/** `bindPresets` names the model limits that whoever ordered the play stated. */
export type SeatLimits = AgentLimits & { readonly bindPresets?: readonly ModelLimit[] };

/** What is asked of a model, on top of its profile and the budgets. */
type StatedLimits = Partial<Pick<AgentLimits, ModelLimit>>;

/**
 * The default count would cut off a seat that asks for every decision, and the default wait would score a slow provider
 * as bad play. A stored match may have no list, but a value that is not the default must have been stated.
 */
export function statedLimitsOf(limits: SeatLimits): StatedLimits {
  const wasStated = (name: ModelLimit) =>
    limits.bindPresets?.includes(name) === true || limits[name] !== DEFAULT_AGENT_LIMITS[name];
  return Object.fromEntries(MODEL_LIMITS.filter(wasStated).map((name) => [name, limits[name]]));
}
