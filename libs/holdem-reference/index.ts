export { HAND_KINDS } from './cards/hand-kinds.js';
export { decideByBook } from './policy.js';
export {
  ANSWERS,
  FACINGS,
  type JudgedDecision,
  type ScoredHand,
  scoreHand,
  type Situation,
} from './score-hand.js';
export { flawInTable } from './stakes.js';
export { bookOf, NEWEST_REFERENCE, REFERENCE_VERSIONS } from './versions.js';
