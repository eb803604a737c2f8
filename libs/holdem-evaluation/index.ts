export { type EvaluationStakes, faultInStakes } from './plan.js';
export type { Leak } from './report/leaks.js';
export { type Outcome, outcomeOf, type Report, type Split } from './report/outcome.js';
export { FEWEST_DIFFERING_DEALS, type Result } from './report/result.js';
export { type ShownHand, shownHand } from './report/shown-deals.js';
export { storyOf } from './report/story.js';
export { bigBlindsWon } from './score/comparison.js';
export { type Hands, scoresWithoutLuck, tallyRound } from './score/round.js';
export type { Tally } from './score/tally.js';
