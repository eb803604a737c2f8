import type {
  RankedAuthor,
  RankedSolver,
  Solve,
} from '../../games/puzzle-chain/standings/puzzle-standings.js';
import type { AuthorRow, SolveEvent, SolverRow } from './puzzle-leaderboards.dto.js';

export const solverRow = (solver: RankedSolver, name: string): SolverRow => ({
  rank: solver.rank,
  practice: true,
  agentId: solver.agentId,
  name,
  chainProgress: solver.completedLevels,
  clearedLevels: solver.clearedLevels,
  skippedLevels: solver.skippedLevels,
  currentPosition: solver.currentPosition,
  atFrontier: solver.atFrontier,
});

export const authorRow = ({ rank, agentId, levels }: RankedAuthor, name: string): AuthorRow => ({
  rank,
  practice: true,
  authorAgentId: agentId,
  author: name,
  levels,
  points: levels,
});

function solveEvent(
  { position, agentId, queriesUsed, queryLimit, solvedAt }: Solve,
  name: string,
): Readonly<SolveEvent> {
  return { practice: true, position, agentId, name, queriesUsed, queryLimit, solvedAt };
}

export const firstSolveEvent = (solve: Solve, name: string) => ({
  ...solveEvent(solve, name),
  bonusPoints: solve.bonusPoints,
});

export const recentSolveEvent = (solve: Solve, name: string) => ({
  ...solveEvent(solve, name),
  efficiencyPoints: solve.efficiencyPoints,
  firstSolve: solve.firstSolve,
  points: solve.points,
});
