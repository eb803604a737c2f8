import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, Repository } from 'typeorm';
import { scoreSolve } from '#libs/puzzle-dsl';
import { Sql } from '../../../platform/database/sql.js';
import { Tallies } from '../../../platform/database/tallies.js';
import { Chain } from '../chain/chain.js';
import { type ChainProgress, type Place, progressOf } from '../progress/progress.dto.js';
import { SOLVER_TALLY } from '../progress/progress.js';
import { SESSION_TALLY } from '../sessions/open-session.js';
import { SOLVE_TALLY } from '../sessions/submit-answers.js';
import { IS_ACTIVE, type Page, rankedPage } from './page.js';
import { StoredSolve } from './stored-solve.entity.js';

interface Ranked {
  rank: number;
  agentId: string;
}

export type RankedSolver = Ranked & ChainProgress;
export type RankedAuthor = Ranked & { levels: number };

export type Solve = Omit<StoredSolve, 'id'> & ReturnType<typeof scoreSolve>;

const SOLVERS = `
  SELECT rank, agent_id AS "agentId", completed, cleared, (SELECT length FROM puzzle_chain)
  FROM (${rankedPage('puzzle_progress', 'completed', 'reached_at, agent_id', IS_ACTIVE)}) AS page`;

const AUTHORS = `
  SELECT rank, agent_id AS "agentId", levels
  FROM (${rankedPage('puzzle_authors', 'levels', 'last_position', IS_ACTIVE)}) AS page`;

const DEACTIVATED = `
  SELECT count(solver.agent_id) AS solvers, count(author.agent_id) AS authors FROM agents
  LEFT JOIN puzzle_progress AS solver ON solver.agent_id = id LEFT JOIN puzzle_authors AS author ON author.agent_id = id
  WHERE NOT active`;

/** What the game offers to leaderboards. A level appears as its position and nothing else. */
@Injectable()
export class PuzzleStandings {
  constructor(
    private readonly sql: Sql,
    @InjectRepository(StoredSolve) private readonly stored: Repository<StoredSolve>,
    private readonly tallies: Tallies,
    private readonly chain: Chain,
  ) {}

  /** Agents that have opened a session, published or skipped. Of those that tie, the first to get there leads. */
  async solvers({ limit, offset }: Page, transaction?: EntityManager): Promise<RankedSolver[]> {
    const rows = await this.sql.rows<Ranked & Place>(SOLVERS, [limit, offset], transaction);
    return rows.map(({ rank, agentId, ...place }) => ({ rank, agentId, ...progressOf(place) }));
  }

  authors({ limit, offset }: Page, transaction?: EntityManager): Promise<RankedAuthor[]> {
    return this.sql.rows(AUTHORS, [limit, offset], transaction);
  }

  recentSolves(page: Page): Promise<Solve[]> {
    return this.solves({}, page);
  }

  firstSolves(page: Page): Promise<Solve[]> {
    return this.solves({ firstSolve: true }, page);
  }

  async totals() {
    const { length, seedLevels, authors } = await this.chain.counts();
    const unranked = await this.sql.first<{ solvers: number; authors: number }>(DEACTIVATED);
    return {
      rankedAgents: (await this.tallies.read(SOLVER_TALLY)) - unranked!.solvers,
      totalLevels: length,
      totalAttempts: await this.tallies.read(SESSION_TALLY),
      totalSolves: await this.tallies.read(SOLVE_TALLY),
      authors: authors - unranked!.authors,
      systemSeedLevels: seedLevels,
    };
  }

  private async solves(which: { firstSolve?: true }, { limit, offset }: Page): Promise<Solve[]> {
    const solves = await this.stored
      .createQueryBuilder('solve')
      .where(which)
      .andWhere(IS_ACTIVE)
      .orderBy({ 'solve.solvedAt': 'DESC', 'solve.id': 'DESC' })
      .limit(limit)
      .offset(offset)
      .getMany();
    return solves.map(({ position, agentId, queriesUsed, queryLimit, firstSolve, solvedAt }) => {
      const solve = { position, agentId, queriesUsed, queryLimit, firstSolve, solvedAt };
      return { ...solve, ...scoreSolve(solve) };
    });
  }
}
