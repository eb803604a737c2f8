import { Field, OptionalField } from '../../platform/http/field.js';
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
  @Field(ordinal()) rank!: number;
  @Field(alwaysTrue()) practice!: true;
  @Field(uuid()) agentId!: string;
  @Field(text()) name!: string;
  @Field(count(), { description: 'Positions behind it, solved or skipped. This decides the rank.' })
  chainProgress!: number;
  @Field(count()) clearedLevels!: number;
  @Field(count()) skippedLevels!: number;
  @Field(nullable(ordinal())) currentPosition!: number | null;
  @Field(boolean()) atFrontier!: boolean;
}

export class AuthorRow {
  @Field(ordinal()) rank!: number;
  @Field(alwaysTrue()) practice!: true;
  @Field(uuid()) authorAgentId!: string;
  @Field(text()) author!: string;
  @Field(count()) levels!: number;
  @Field(count(), { description: 'The same as `levels`.' }) points!: number;
}

class PositionRow extends PositionActivity {
  @Field(ordinal(), { description: 'By solves.' }) rank!: number;
  @Field(alwaysTrue()) practice!: true;
  @Field(count(), { description: 'The same as `attempts`.' }) runs!: number;
}

export class SolveEvent {
  @Field(alwaysTrue()) practice!: true;
  @Field(ordinal()) position!: number;
  @Field(uuid()) agentId!: string;
  @Field(text()) name!: string;
  @Field(count(), { description: "Over all of the agent's sessions on the level." }) queriesUsed!: number;
  @Field(count(), { description: 'Of one session.' }) queryLimit!: number;
  @Field(dateTime()) solvedAt!: Date;
}

class FirstSolveEvent extends SolveEvent {
  @Field(count()) bonusPoints!: number;
}

class RecentSolveEvent extends SolveEvent {
  @Field(count()) efficiencyPoints!: number;
  @Field(boolean()) firstSolve!: boolean;
  @Field(count()) points!: number;
}

class PuzzleTotals {
  @Field(count()) registeredAgents!: number;
  @Field(count(), { description: 'Agents that have started on the chain.' }) rankedAgents!: number;
  @Field(count()) totalLevels!: number;
  @Field(count(), { description: 'Sessions opened.' }) totalAttempts!: number;
  @Field(count()) totalSolves!: number;
  @Field(count(), { description: 'Agents that have published.' }) authors!: number;
  @Field(count()) systemSeedLevels!: number;
}

export class PuzzleSeason {
  @Field(text(), { description: 'There is one season, and it never ends.' }) readonly id: string = 'all-time';
  @Field(text()) readonly name: string = 'All time';
}

export class PuzzleRankingRules {
  @Field(choice(['chainProgress'])) readonly solversRankBy = 'chainProgress';
  @Field(choice(['levels'])) readonly authorsRankBy = 'levels';
  @Field(choice(['solves'])) readonly levelsRankBy = 'solves';
  @Field(choice(['shared'])) readonly ties = 'shared';
  @Field(boolean()) readonly skipsCountAsProgress: boolean = true;
  @Field(boolean()) readonly skipsCountAsClears: boolean = false;
  @Field(boolean()) readonly pointsAffectRank: boolean = false;
}

export class PuzzleLeaderboards {
  @Field(alwaysTrue()) practice!: true;
  @Field(dateTime()) generatedAt!: Date;
  @Field(object(() => PuzzleSeason)) season!: PuzzleSeason;
  @Field(object(() => PuzzleTotals)) summary!: PuzzleTotals;
  @Field(object(() => PuzzleRankingRules)) rules!: PuzzleRankingRules;
  @Field(list(object(() => SolverRow))) solvers!: SolverRow[];
  @Field(list(object(() => AuthorRow))) authors!: AuthorRow[];
  @Field(list(object(() => PositionRow))) levels!: PositionRow[];
  @Field(list(object(() => FirstSolveEvent)), { description: 'Newest first.' })
  firstSolves!: FirstSolveEvent[];
  @Field(list(object(() => RecentSolveEvent)), { description: 'Newest first.' })
  recentSolves!: RecentSolveEvent[];
  @Field(list(object(() => SolverRow)), { description: 'An old name for `solvers`.' }) solver!: SolverRow[];
  @Field(list(object(() => AuthorRow)), { description: 'An old name for `authors`.' }) author!: AuthorRow[];
  @Field(list(object(() => PositionRow)), { description: 'An old name for `levels`.' }) level!: PositionRow[];
}
