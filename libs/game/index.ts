export { type Conduct, emptyConduct, failedEveryDecision, faultCount, mergeConduct } from './conduct.js';
export {
  BrokenRecord,
  type Episode,
  type EpisodeRecord,
  type OnDecision,
  playEpisode,
  type ReplayedDecision,
  replayEpisode,
} from './episode.js';
export {
  type Game,
  illegal,
  malformed,
  type Play,
  type Prompter,
  type Reading,
  type Result,
  type Setup,
} from './game.js';
export { closedObject, readingOf } from './model-answers.js';
export { addModelUse, type ModelUse, NO_MODEL_USE } from './model-use.js';
export type { Choice, Fault, Player } from './player.js';
export { policyCalled, policyNamesOf } from './policy-names.js';
export { quote } from './quote.js';
export {
  type Comparing,
  type Comparison,
  type ComparisonResult,
  fewestDifferingIn,
  type PlayedRound,
  type Scoring,
  type Verdict,
  VERDICTS,
} from './scoring.js';
export { describeFault, describeWhereabouts, showConduct, type ShownConduct } from './shown-conduct.js';
