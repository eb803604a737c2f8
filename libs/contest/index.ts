export { BadList, type ClassList, type ListedPerson, MAX_ENTRANTS, readClassList } from './class-list.js';
export { type GradedEntrant, gradeSheet } from './grade-sheet.js';
export { newcomersIn } from './newcomers.js';
export {
  type Contender,
  contenderOf,
  type ContestPlan,
  type ContestTerms,
  DEFAULT_CLOCK,
  finalPlan,
  markOf,
  MOST_IN_A_ROUND_ROBIN,
  PRACTICE_SEED,
  type Stage,
  soloPlan,
  type SubmittedCode,
  withOnly,
} from './plans.js';
export { flawInPublicName, pseudonyms } from './public-names.js';
export { type Placing, placingsOf, withoutPrivateText } from './standings.js';
export { longerTrial, type TrialFailure, trialFailureIn } from './trial.js';
