export { Board } from './cards/board.js';
export {
  type Card,
  type CardCode,
  codeOf,
  DECK,
  faultInCards,
  type Holding,
  keyOfRanks,
  rankOf,
  RANKS,
  splitCards,
  suitOf,
} from './cards/card.js';
export { equitiesBetween, equityAgainstRandom, shareBeaten } from './cards/equity.js';
export {
  CATEGORIES,
  type Category,
  categoryOf,
  type HandRank,
  handRank,
  strengthOf,
} from './cards/evaluator.js';
export { Stub } from './cards/stub.js';
export {
  type Action,
  checkOrFold,
  isAggressive,
  type LegalAction,
  type Move,
  type Verb,
  VERBS,
} from './hand/action.js';
export type { Blinds } from './hand/blinds.js';
export type { Pot } from './hand/pots.js';
export { BOARD_CARDS, type Street, STREETS } from './hand/street.js';
export { COUNTER_NAMES, type Counters, countHand, emptyCounters } from './history/counters.js';
export { type Frame, type FrameEvent, type FrameOptions, framesOfRecord } from './history/frames.js';
export { type HandRecord, type PlayerRecord, type PublicHand, publicHand } from './history/hand-record.js';
export { decodeHands, encodeHands } from './history/packed-hands.js';
export { toPhh } from './history/phh.js';
export { playHashAfter } from './history/play-hash.js';
export { type Statistic, type Statistics, statisticsOf } from './history/statistics.js';
export { RULES, RULES_VERSION } from './rules.js';
export {
  type ConfigRefusal,
  DEFAULT_STAKES,
  faultInConfig,
  MAX_CHIPS,
  MAX_HANDS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Scenario,
  type Stakes,
  type TableConfig,
} from './table/config.js';
export {
  type MoveOutcome,
  type MoveRefusal,
  type PastDecision,
  Table,
  type TableSnapshot,
} from './table/table.js';
export type { HandView, PlayerView, SeatView, SpectatorView, Standing, TurnView } from './table/views.js';
