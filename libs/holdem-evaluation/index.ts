export {
  blockCount,
  DEFAULT_DEALS,
  type EvaluationStakes,
  faultInStakes,
  handCount,
  MAX_DEALS,
  MIN_DEALS,
  type Plan,
} from './plan.js';
export { Block, type SavedBlock } from './play/block.js';
export { evaluate } from './play/evaluate.js';
export { type Choice, type Player, policyPlayer, type SeatEntrant } from './play/player.js';
export { type Outcome, outcomeOf, type Report, type Split } from './report/outcome.js';
export { FEWEST_DIFFERING_DEALS, type Result, VERDICTS } from './report/result.js';
export { addModelUse, type Conduct, type ModelUse, NO_MODEL_USE, SIDES } from './score/conduct.js';
export { modelUseIn, type Tally } from './score/tally.js';
