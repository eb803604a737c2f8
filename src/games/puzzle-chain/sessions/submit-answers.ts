import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Items, type Oracle, type PuzzleOutput, sameOutput, scoreSolve } from '#libs/puzzle-dsl';
import { Sql } from '../../../platform/database/sql.js';
import { Tallies } from '../../../platform/database/tallies.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { PlayableLevels } from '../chain/playable-levels.js';
import type { ChainProgress } from '../progress/progress.dto.js';
import { Progress } from '../progress/progress.js';
import { FindSessions } from './find-sessions.js';
import { UNSOLVED_SESSIONS } from './open-session.js';
import type { SolveScore } from './session.dto.js';
import { challengesOf, requireActive, type Session } from './session.js';

export const SOLVE_TALLY = 'puzzle-solves';

const RECORD_FAILURE = `
  WITH ended AS (
    UPDATE puzzle_sessions SET status = 'failed', ended_at = $3 WHERE id = $1 RETURNING position, shard
  ), noted AS (
    UPDATE puzzle_progress SET wrong_submissions = wrong_submissions + 1 WHERE agent_id = $2
  )
  UPDATE puzzle_activity AS activity SET failures = failures + 1 FROM ended
  WHERE activity.position = ended.position AND activity.shard = ended.shard`;

/** Solvers of one position update its row one at a time, so exactly one of them sees a count of 1. */
const RECORD_SOLVE = `
  WITH ended AS (
    UPDATE puzzle_sessions SET status = 'solved', ended_at = $3 WHERE id = $1
  ), counted AS (
    UPDATE puzzle_positions SET solves = solves + 1, first_solved_at = coalesce(first_solved_at, $3)
    WHERE position = $4 RETURNING solves = 1 AS first_solve
  ), listed AS (
    INSERT INTO puzzle_solves (position, agent_id, queries_used, query_limit, first_solve, solved_at)
    SELECT $4, $2, $5, $6, first_solve, $3 FROM counted
  )
  UPDATE puzzle_progress SET completed = $4, cleared = cleared + 1, reached_at = $3,
    first_solves = first_solves + first_solve::int, queries_on_solved = queries_on_solved + $5,
    efficiency_points = efficiency_points + $7
  FROM counted WHERE agent_id = $2 RETURNING first_solve AS "firstSolve"`;

export interface Judgement {
  /** As it was before the submission. */
  session: Session;
  submittedAt: Date;
  /** Null for wrong answers. */
  score: SolveScore | null;
  chain: ChainProgress;
}

@Injectable()
export class SubmitAnswers {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly rateLimits: RateLimits,
    private readonly tallies: Tallies,
    private readonly progress: Progress,
    private readonly levels: PlayableLevels,
    private readonly sessions: FindSessions,
  ) {}

  async submit(agentId: string, id: string, answers: PuzzleOutput[]): Promise<Judgement> {
    // Ownership is checked first, so that nobody can lock another agent's session.
    const level = await this.levels.at((await this.sessions.owned(agentId, id)).position);
    const judgement = await this.dataSource.transaction(async (transaction) => {
      await this.progress.lock(transaction, agentId);
      const session = await this.sessions.owned(agentId, id, transaction);
      requireActive(session);

      const submittedAt = new Date();
      const score = areCorrect(answers, challengesOf(session, level), level.oracle)
        ? await this.recordSolve(transaction, session, submittedAt)
        : null;
      if (!score) await this.sql.rows(RECORD_FAILURE, [id, agentId, submittedAt], transaction);
      return { session, submittedAt, score, chain: await this.progress.applySkips(transaction, agentId) };
    });
    if (judgement.score) await this.rateLimits.spend(UNSOLVED_SESSIONS, `agent:${agentId}`, -1);
    return judgement;
  }

  private async recordSolve(transaction: EntityManager, session: Session, at: Date): Promise<SolveScore> {
    const { id, agentId, position, queryLimit } = session;
    const queriesUsed = session.earlierQueries + session.asked.length;
    const { efficiencyPoints } = scoreSolve({ queriesUsed, queryLimit, firstSolve: false });
    await this.tallies.add(transaction, SOLVE_TALLY);
    const { firstSolve } = (await this.sql.first<{ firstSolve: boolean }>(
      RECORD_SOLVE,
      [id, agentId, at, position, queriesUsed, queryLimit, efficiencyPoints],
      transaction,
    ))!;
    return { queriesUsed, firstSolve, ...scoreSolve({ queriesUsed, queryLimit, firstSolve }) };
  }
}

function areCorrect(answers: PuzzleOutput[], challenges: Items[], oracle: Oracle): boolean {
  if (answers.length !== challenges.length) {
    const message = `Send ${challenges.length} answers, one for each challenge input in order, not ${answers.length}.`;
    throw new Refusal('invalid', 'WRONG_ANSWER_COUNT', message);
  }
  return challenges.every((input, index) => sameOutput(oracle(input), answers[index]!));
}
