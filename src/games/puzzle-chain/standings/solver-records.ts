import { Injectable } from '@nestjs/common';
import { FIRST_SOLVE_BONUS } from '#libs/puzzle-dsl';
import { Sql } from '../../../platform/database/sql.js';
import { ApiField } from '../../../platform/http/field.js';
import { choice, dateTime, nullable, number, uuid } from '../../../platform/http/shapes.js';
import { count, ordinal } from '../chain/puzzle-shapes.js';
import { ChainProgress, type Place, progressOf } from '../progress/progress.dto.js';
import { FindSessions } from '../sessions/find-sessions.js';
import { SESSION_STATUSES, type SessionStatus } from '../sessions/session.js';
import { IS_ACTIVE, type Page } from './page.js';

export class PuzzleRecord extends ChainProgress {
  @ApiField(nullable(ordinal()), {
    description: 'Among solvers. Null until it starts, and while it is deactivated.',
  })
  rank!: number | null;
  @ApiField(count()) sessions!: number;
  @ApiField(count()) wrongSubmissions!: number;
  @ApiField(count()) firstSolves!: number;
  @ApiField(count(), { description: 'Over all its sessions on the levels that it solved.' })
  queriesUsed!: number;
  @ApiField(nullable(number({ min: 0, max: 100 })), { description: 'Mean efficiency points per solve.' })
  efficiency!: number | null;
  @ApiField(count(), { description: 'Efficiency points and first-solve bonuses.' }) points!: number;
  @ApiField(count()) levelsPublished!: number;
}

export class PuzzleSessionSummary {
  @ApiField(uuid()) id!: string;
  @ApiField(ordinal()) position!: number;
  @ApiField(choice(SESSION_STATUSES)) status!: SessionStatus;
  @ApiField(count()) queriesUsed!: number;
  @ApiField(count()) queryLimit!: number;
  @ApiField(dateTime()) createdAt!: Date;
  @ApiField(nullable(dateTime())) endedAt!: Date | null;
}

type StoredRecord = Place & { efficiencyPoints: number } & Omit<
    PuzzleRecord,
    keyof ChainProgress | 'efficiency' | 'points'
  >;

const READ_RECORD = `
  SELECT length, coalesce(completed, 0) AS completed, coalesce(cleared, 0) AS cleared,
    CASE WHEN agent_id IS NOT NULL AND ${IS_ACTIVE}
      THEN (SELECT 1 + count(*) FROM puzzle_progress AS ahead
            WHERE ahead.completed > own.completed AND ${IS_ACTIVE}) END AS rank,
    coalesce(sessions, 0) AS sessions, coalesce(wrong_submissions, 0) AS "wrongSubmissions",
    coalesce(first_solves, 0) AS "firstSolves", coalesce(queries_on_solved, 0) AS "queriesUsed",
    coalesce(efficiency_points, 0) AS "efficiencyPoints",
    coalesce((SELECT levels FROM puzzle_authors WHERE agent_id = $1), 0) AS "levelsPublished"
  FROM puzzle_chain LEFT JOIN puzzle_progress AS own ON agent_id = $1`;

/** One agent's puzzle history, fit to show to anyone: a level appears as its position and nothing else. */
@Injectable()
export class SolverRecords {
  constructor(
    private readonly sql: Sql,
    private readonly sessions: FindSessions,
  ) {}

  async of(agentId: string): Promise<PuzzleRecord> {
    const stored = (await this.sql.first<StoredRecord>(READ_RECORD, [agentId]))!;
    const { length, completed, cleared, efficiencyPoints, ...counts } = stored;
    return {
      ...progressOf({ length, completed, cleared }),
      ...counts,
      efficiency: cleared === 0 ? null : efficiencyPoints / cleared,
      points: efficiencyPoints + counts.firstSolves * FIRST_SOLVE_BONUS,
    };
  }

  /** Newest first. */
  async recentSessions(agentId: string, { limit, offset }: Page): Promise<PuzzleSessionSummary[]> {
    const sessions = await this.sessions.latest(agentId, limit, offset);
    return sessions.map(({ id, position, status, asked, queryLimit, createdAt, endedAt }) => ({
      id,
      position,
      status,
      queriesUsed: asked.length,
      queryLimit,
      createdAt,
      endedAt,
    }));
  }
}
