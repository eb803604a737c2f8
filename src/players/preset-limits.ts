import { type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

export const MODEL_LIMITS = ['llmTimeoutMs', 'llmMaxCalls'] as const;

export type ModelLimit = (typeof MODEL_LIMITS)[number];

/** `bindPresets` names the model limits that the match's creator stated. */
export type SeatLimits = AgentLimits & { readonly bindPresets?: readonly ModelLimit[] };

/** What a match asks of a preset, on top of its model's profile and the budgets. */
export type PresetLimits = Partial<Pick<AgentLimits, ModelLimit>>;

/**
 * Only stated limits: the defaults are sized for code that asks now and then, and would cut off a seat that asks for
 * every decision. A stored match may have no list, but a value that is not the default must have been stated.
 */
export function presetLimitsOf(limits: SeatLimits): PresetLimits {
  const wasStated = (name: ModelLimit) =>
    limits.bindPresets?.includes(name) === true || limits[name] !== DEFAULT_AGENT_LIMITS[name];
  return Object.fromEntries(MODEL_LIMITS.filter(wasStated).map((name) => [name, limits[name]]));
}
