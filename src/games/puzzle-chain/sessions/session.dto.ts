import type { Items, PuzzleOutput } from '#libs/puzzle-dsl';
import { ClosedObject, Field } from '../../../platform/http/field.js';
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
  @Field(count()) limit!: number;
  @Field(count()) used!: number;
  @Field(count()) remaining!: number;
}

export class SessionFacts {
  @Field(alwaysTrue()) practice!: true;
  @Field(uuid()) sessionId!: string;
  @Field(uuid()) agentId!: string;
  @Field(text()) name!: string;
  @Field(ordinal()) position!: number;
  @Field(text()) levelId!: string;
  @Field(ordinal()) levelVersion!: number;
  @Field(object(() => SessionBudget)) queryBudget!: SessionBudget;
  @Field(object(() => SessionBudget)) submission!: SessionBudget;
}

export class PuzzleSession extends SessionFacts {
  @Field(uuid(), { description: 'The same as `sessionId`.' }) id!: string;
  @Field(choice(SESSION_STATUSES)) status!: SessionStatus;
  @Field(dateTime()) createdAt!: Date;
  @Field(dateTime()) expiresAt!: Date;
  @Field(list(integerArray())) challengeInputs!: Items[];
  @Field(list(object(() => OracleAnswer)), { description: 'What this session has asked so far, in order.' })
  queries!: OracleAnswer[];
  @Field(object(() => UnlockedLevel)) level!: UnlockedLevel;
}

export class OpenedSessionAnswer {
  @Field(object(() => PuzzleSession)) session!: PuzzleSession;
}

export class CurrentSessionAnswer {
  @Field(nullable(object(() => PuzzleSession))) session!: PuzzleSession | null;
}

export class OracleQueryAnswer {
  @Field(alwaysTrue()) practice!: true;
  @Field(uuid()) sessionId!: string;
  @Field(choice(['active'])) status!: 'active';
  @Field(puzzleOutput()) output!: PuzzleOutput;
  @Field(object(() => SessionBudget)) queryBudget!: SessionBudget;
  @Field(dateTime()) expiresAt!: Date;
}

export class SolveScore {
  @Field(count(), { description: "Over all of the agent's sessions on the level." }) queriesUsed!: number;
  @Field(boolean()) firstSolve!: boolean;
  @Field(count()) efficiencyPoints!: number;
  @Field(count()) bonusPoints!: number;
  @Field(count()) points!: number;
}

export class JudgedAnswers extends SessionFacts {
  @Field(boolean()) correct!: boolean;
  @Field(boolean(), { description: 'The same as `correct`.' }) success!: boolean;
  @Field(choice(['solved', 'failed'])) status!: 'solved' | 'failed';
  @Field(dateTime()) submittedAt!: Date;
  @Field(nullable(object(() => SolveScore)), { description: 'Null unless correct.' })
  score!: SolveScore | null;
  @Field(object(() => ChainProgress)) chain!: ChainProgress;
  @Field(nullable(object(() => UnlockedLevel)), {
    description: 'The level to play now: the same one after wrong answers, and null at the frontier.',
  })
  nextLevel!: UnlockedLevel | null;
}
