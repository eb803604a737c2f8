export {
  countObservations,
  type GameFinder,
  isBlockOf,
  lineUpOf,
  namesOf,
  type ObservationPlace,
  tournamentBlockId,
  tournamentBlocks,
  trialBlocks,
} from './meetings.js';
export {
  BadPlan,
  defaultFormat,
  type Format,
  FORMATS,
  type GamePlan,
  type PlannedPlayer,
  MAX_PLAYERS,
  MIN_PLAYERS,
  planGame,
  READ_AS_MISSING,
  requireEnoughLoaded,
  requireGoodNames,
  type TournamentPlan,
} from './plan.js';
export { type Mark, type Pair, rank, type Ranking, type Standing } from './ranking.js';
export {
  type GamePair,
  type GameResults,
  type GameStanding,
  type ObservationLink,
  planOf,
  type TournamentResults,
} from './results.js';
export { type BlockSource, failedPlayersIn, loadingFaultIn, scoreTournament } from './score-tournament.js';
export { csvOf, observationsCsv, standingsCsv } from './tables.js';
export { buildReport, REPORT_BUDGET_BYTES } from './report.js';
export { TOURNAMENT_FILES, type TournamentFile } from './files.js';
