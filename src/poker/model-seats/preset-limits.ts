import { type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

/** What a match asks of a preset, on top of its model's profile and the budgets. */
export interface PresetLimits {
  readonly timeoutMs?: number;
  readonly maxCalls?: number;
}

/** The defaults are sized for code that asks now and then, and would cut off a seat that asks for every decision. */
export function presetLimitsOf(limits: AgentLimits): PresetLimits {
  const ifChanged = (name: keyof AgentLimits) =>
    limits[name] === DEFAULT_AGENT_LIMITS[name] ? undefined : limits[name];
  return { timeoutMs: ifChanged('llmTimeoutMs'), maxCalls: ifChanged('llmMaxCalls') };
}
