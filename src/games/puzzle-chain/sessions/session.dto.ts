import type { Items, PuzzleOutput } from '#libs/puzzle-dsl';
import { ApiField, ClosedObject, Field } from '../../../platform/http/field.js';
import {
  boolean,
  choice,
  dateTime,
  list,
  nullable,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { OracleAnswer, UnlockedLevel } from '../chain/level.dto.js';
import { alwaysTrue, count, integerArray, ordinal, puzzleOutput } from '../chain/puzzle-shapes.js';
import { ChainProgress } from '../progress/progress.dto.js';
import { SESSION_STATUSES, type SessionStatus } from './session.js';

@ClosedObject()
export class OpenSessionRequest {}

@ClosedObject()
export class OracleQuery {
  @Field(integerArray(), { description: "Within the level's `io.input`.", example: [2, 5, 1] })
  input!: Items;
}

@ClosedObject()
export class SubmitAnswersRequest {
  @Field(list(puzzleOutput()), {
    description: 'One output for each of `challengeInputs`, in order.',
    example: [[1], [2], [3], [4], [5], [6]],
  })
  answers!: PuzzleOutput[];
}

export class SessionBudget {
  @ApiField(count()) limit!: number;
  @ApiField(count()) used!: number;
  @ApiField(count()) remaining!: number;
}

export class SessionFacts {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(uuid()) sessionId!: string;
  @ApiField(uuid()) agentId!: string;
  @ApiField(text()) name!: string;
  @ApiField(ordinal()) position!: number;
  @ApiField(text()) levelId!: string;
  @ApiField(ordinal()) levelVersion!: number;
  @ApiField(object(() => SessionBudget)) queryBudget!: SessionBudget;
  @ApiField(object(() => SessionBudget)) submission!: SessionBudget;
}

export class PuzzleSession extends SessionFacts {
  @ApiField(uuid(), { description: 'The same as `sessionId`.' }) id!: string;
  @ApiField(choice(SESSION_STATUSES)) status!: SessionStatus;
  @ApiField(dateTime()) createdAt!: Date;
  @ApiField(dateTime()) expiresAt!: Date;
  @ApiField(list(integerArray())) challengeInputs!: Items[];
  @ApiField(list(object(() => OracleAnswer)), {
    description: 'What this session has asked so far, in order.',
  })
  queries!: OracleAnswer[];
  @ApiField(object(() => UnlockedLevel)) level!: UnlockedLevel;
}

export class OpenedSessionAnswer {
  @ApiField(object(() => PuzzleSession)) session!: PuzzleSession;
}

export class CurrentSessionAnswer {
  @ApiField(nullable(object(() => PuzzleSession))) session!: PuzzleSession | null;
}

export class OracleQueryAnswer {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(uuid()) sessionId!: string;
  @ApiField(choice(['active'])) status!: 'active';
  @ApiField(puzzleOutput()) output!: PuzzleOutput;
  @ApiField(object(() => SessionBudget)) queryBudget!: SessionBudget;
  @ApiField(dateTime()) expiresAt!: Date;
}

export class SolveScore {
  @ApiField(count(), { description: "Over all of the agent's sessions on the level." }) queriesUsed!: number;
  @ApiField(boolean()) firstSolve!: boolean;
  @ApiField(count()) efficiencyPoints!: number;
  @ApiField(count()) bonusPoints!: number;
  @ApiField(count()) points!: number;
}

export class JudgedAnswers extends SessionFacts {
  @ApiField(boolean()) correct!: boolean;
  @ApiField(boolean(), { description: 'The same as `correct`.' }) success!: boolean;
  @ApiField(choice(['solved', 'failed'])) status!: 'solved' | 'failed';
  @ApiField(dateTime()) submittedAt!: Date;
  @ApiField(nullable(object(() => SolveScore)), { description: 'Null unless correct.' })
  score!: SolveScore | null;
  @ApiField(object(() => ChainProgress)) chain!: ChainProgress;
  @ApiField(nullable(object(() => UnlockedLevel)), {
    description: 'The level to play now: the same one after wrong answers, and null at the frontier.',
  })
  nextLevel!: UnlockedLevel | null;
}
