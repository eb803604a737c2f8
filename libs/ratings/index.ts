export { drawTables } from './draw.js';
export { restAfter } from './pace.js';
export { HOUSE_POLICIES, type HousePolicy, RATED_STAKES } from './poker-format.js';
export { isProvisional, METHOD_VERSION, METHODS, Ratings, type Standing } from './ratings.js';
export {
  counts,
  ENTRY_MODES,
  type Competitor,
  type EntryMode,
  keyOf,
  LADDER_GAMES,
  type LadderGame,
  type RatedSeat,
} from './result.js';
export { balancedMatches, isDueAlone, type MatchCounts, MAX_SHARED_PULL } from './shared-tables.js';
export { conservativeBound, placeOf } from './skill.js';
