export type { ScoreComparison } from './compare-scores.js';
export {
  type ObservationRow,
  observationRows,
  type Outcome,
  outcomeOf,
  type Side,
  SIDES,
} from './outcome.js';
export {
  defaultField,
  defaultSize,
  evaluationBlockId,
  evaluationBlocks,
  type EvaluationPlan,
  faultInLineUp,
  flawInField,
} from './plan.js';
