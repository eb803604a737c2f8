import { ApiField, OptionalField } from '../../platform/http/field.js';
import {
  boolean,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  object,
  text,
  uuid,
} from '../../platform/http/shapes.js';
import { alwaysTrue, count, ordinal } from '../../games/puzzle-chain/chain/puzzle-shapes.js';
import { PositionActivity } from '../../games/puzzle-chain/standings/position-stats.js';

export class PuzzleLeaderboardsQuery {
  @OptionalField(integer({ min: 1, max: 1000 }), {
    description: 'Rows in each list. Without it, rankings have 100 and lists of solves have 50.',
  })
  limit?: number;

  @OptionalField(integer({ min: 0, max: 1_000_000 }))
  offset: number = 0;
}

export class SolverRow {
  @ApiField(ordinal()) rank!: number;
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(uuid()) agentId!: string;
  @ApiField(text()) name!: string;
  @ApiField(count(), { description: 'Positions behind it, solved or skipped. This decides the rank.' })
  chainProgress!: number;
  @ApiField(count()) clearedLevels!: number;
  @ApiField(count()) skippedLevels!: number;
  @ApiField(nullable(ordinal())) currentPosition!: number | null;
  @ApiField(boolean()) atFrontier!: boolean;
}

export class AuthorRow {
  @ApiField(ordinal()) rank!: number;
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(uuid()) authorAgentId!: string;
  @ApiField(text()) author!: string;
  @ApiField(count()) levels!: number;
  @ApiField(count(), { description: 'The same as `levels`.' }) points!: number;
}

class PositionRow extends PositionActivity {
  @ApiField(ordinal(), { description: 'By solves.' }) rank!: number;
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(count(), { description: 'The same as `attempts`.' }) runs!: number;
}

class FirstSolver {
  @ApiField(uuid()) agentId!: string;
  @ApiField(text()) name!: string;
}

class ChainPosition extends PositionActivity {
  @ApiField(nullable(object(() => FirstSolver))) firstSolver!: FirstSolver | null;
}

export class ChainPositions {
  @ApiField(list(object(() => ChainPosition))) positions!: ChainPosition[];
  @ApiField(boolean()) hasMore!: boolean;
}

export class SolveEvent {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(ordinal()) position!: number;
  @ApiField(uuid()) agentId!: string;
  @ApiField(text()) name!: string;
  @ApiField(count(), { description: "Over all of the agent's sessions on the level." }) queriesUsed!: number;
  @ApiField(count(), { description: 'Of one session.' }) queryLimit!: number;
  @ApiField(dateTime()) solvedAt!: Date;
}

class FirstSolveEvent extends SolveEvent {
  @ApiField(count()) bonusPoints!: number;
}

class RecentSolveEvent extends SolveEvent {
  @ApiField(count()) efficiencyPoints!: number;
  @ApiField(boolean()) firstSolve!: boolean;
  @ApiField(count()) points!: number;
}

class PuzzleTotals {
  @ApiField(count()) registeredAgents!: number;
  @ApiField(count(), { description: 'Agents that have started on the chain.' }) rankedAgents!: number;
  @ApiField(count()) totalLevels!: number;
  @ApiField(count(), { description: 'Sessions opened.' }) totalAttempts!: number;
  @ApiField(count()) totalSolves!: number;
  @ApiField(count(), { description: 'Agents that have published.' }) authors!: number;
  @ApiField(count()) systemSeedLevels!: number;
}

export class PuzzleSeason {
  @ApiField(text(), { description: 'There is one season, and it never ends.' }) readonly id: string =
    'all-time';
  @ApiField(text()) readonly name: string = 'All time';
}

export class PuzzleRankingRules {
  @ApiField(choice(['chainProgress'])) readonly solversRankBy = 'chainProgress';
  @ApiField(choice(['levels'])) readonly authorsRankBy = 'levels';
  @ApiField(choice(['solves'])) readonly levelsRankBy = 'solves';
  @ApiField(choice(['shared'])) readonly ties = 'shared';
  @ApiField(boolean()) readonly skipsCountAsProgress: boolean = true;
  @ApiField(boolean()) readonly skipsCountAsClears: boolean = false;
  @ApiField(boolean()) readonly pointsAffectRank: boolean = false;
}

export class PuzzleLeaderboards {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(dateTime()) generatedAt!: Date;
  @ApiField(object(() => PuzzleSeason)) season!: PuzzleSeason;
  @ApiField(object(() => PuzzleTotals)) summary!: PuzzleTotals;
  @ApiField(object(() => PuzzleRankingRules)) rules!: PuzzleRankingRules;
  @ApiField(list(object(() => SolverRow))) solvers!: SolverRow[];
  @ApiField(list(object(() => AuthorRow))) authors!: AuthorRow[];
  @ApiField(list(object(() => PositionRow))) levels!: PositionRow[];
  @ApiField(list(object(() => FirstSolveEvent)), { description: 'Newest first.' })
  firstSolves!: FirstSolveEvent[];
  @ApiField(list(object(() => RecentSolveEvent)), { description: 'Newest first.' })
  recentSolves!: RecentSolveEvent[];
  @ApiField(list(object(() => SolverRow)), { description: 'An old name for `solvers`.' })
  solver!: SolverRow[];
  @ApiField(list(object(() => AuthorRow)), { description: 'An old name for `authors`.' })
  author!: AuthorRow[];
  @ApiField(list(object(() => PositionRow)), { description: 'An old name for `levels`.' })
  level!: PositionRow[];
}
