export type { components, paths } from './api.generated.js';
export { ArenaError } from './arena-error.js';
export { type ArenaClient, type ArenaClientOptions, createArenaClient } from './arena-client.js';
export { playPoker, type PokerMove, type PokerOptions, type PokerResult, type PokerTurn } from './poker.js';
export {
  playPuzzles,
  type Puzzle,
  type PuzzleAttempt,
  type PuzzleOptions,
  type PuzzleOutput,
} from './puzzles.js';
export {
  playQualifier,
  type QualifierMove,
  type QualifierOptions,
  type QualifierResult,
  type QualifierTurn,
} from './qualifier.js';
