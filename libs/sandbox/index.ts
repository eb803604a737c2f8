export { type Answer, type Decision, type Fault, FAULT_KINDS } from './decision.js';
export { legalMove } from './legal-move.js';
export { AGENT_LIMIT_RANGES, type AgentLimits, DEFAULT_AGENT_LIMITS, MAX_SOURCE_LENGTH } from './limits.js';
export type { AskModel, ModelReply } from './model-call.js';
export { Sandbox } from './sandbox.js';
export type { SandboxedAgent } from './sandboxed-agent.js';
export { NEW_SEAT_STATE, type SeatState, sitsOut } from './seat-state.js';
export { checkSource } from './source-check/check-source.js';
export type { SourceProblem } from './source-check/source-problem.js';
