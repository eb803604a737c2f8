export { randomKeyOf } from './answers.js';
export { type CodeState, NEW_CODE_STATE, sitsOut } from './code/code-state.js';
export { HostedCode, termsFor } from './code/hosted-code.js';
export { type Failure, type Pause, PlayFailed, PlayPaused } from './interruptions.js';
export { openPlayer, type PlayerTerms } from './open-player.js';
export type { Place, PlayerHost } from './player-host.js';
export { killProgram } from './program/program.js';
export { randomFromKey, type ShownToCode, shownToCode } from './random-key.js';
export {
  type CodeSpec,
  hashOfCode,
  isCode,
  isModel,
  kindOf,
  mayCallModel,
  type ModelSpec,
  type PlayerKind,
  type PlayerSpec,
} from './spec.js';
export { MODEL_LIMITS, type ModelLimit, statedLimitsOf } from './stated-limits.js';
export { type ModelVersion, type PlayerVersion, styleOf, versionOf, versionOfModel } from './version.js';
