import { Injectable } from '@nestjs/common';
import { Sql } from '../../../platform/database/sql.js';
import { ApiField } from '../../../platform/http/field.js';
import { dateTime, nullable, number } from '../../../platform/http/shapes.js';
import { count, ordinal } from '../chain/puzzle-shapes.js';
import { IS_ACTIVE, type Page, rankedPage } from './page.js';

export class PositionActivity {
  @ApiField(ordinal()) position!: number;
  @ApiField(count(), { description: 'Sessions opened.' }) attempts!: number;
  @ApiField(count(), { description: 'Sessions open now.' }) active!: number;
  @ApiField(count()) submissions!: number;
  @ApiField(count()) solves!: number;
  @ApiField(count()) failures!: number;
  @ApiField(count()) expired!: number;
  @ApiField(count()) queriesUsed!: number;
  @ApiField(number({ min: 0, max: 1 }), { description: 'Solves per submission.' }) solveRate!: number;
  @ApiField(nullable(dateTime())) firstSolvedAt!: Date | null;
}

const ACTIVITY_COLUMNS = `
  position, attempts, attempts - solves - failures - expired AS active, solves + failures AS submissions, solves,
  failures, expired, queries AS "queriesUsed", coalesce(solves::float8 / nullif(solves + failures, 0), 0) AS "solveRate",
  first_solved_at AS "firstSolvedAt"`;

const SHARD_TOTALS = `LATERAL (
  SELECT coalesce(sum(sessions), 0)::bigint AS attempts, coalesce(sum(failures), 0)::bigint AS failures,
    coalesce(sum(expired), 0)::bigint AS expired, coalesce(sum(queries), 0)::bigint AS queries
  FROM puzzle_activity WHERE puzzle_activity.position = chosen.position) AS totals`;

const BY_SOLVES = `
  SELECT rank, ${ACTIVITY_COLUMNS}
  FROM (${rankedPage('puzzle_positions', 'solves', 'position')}) AS chosen, ${SHARD_TOTALS} ORDER BY rank, position`;

const AT_POSITIONS = `
  SELECT ${ACTIVITY_COLUMNS} FROM puzzle_positions AS chosen, ${SHARD_TOTALS} WHERE position = ANY ($1)`;

const IN_ORDER = `
  SELECT ${ACTIVITY_COLUMNS},
    (SELECT agent_id FROM puzzle_solves
     WHERE puzzle_solves.position = chosen.position AND first_solve AND ${IS_ACTIVE}) AS "firstSolverId"
  FROM (SELECT * FROM puzzle_positions ORDER BY position LIMIT $1 OFFSET $2) AS chosen, ${SHARD_TOTALS} ORDER BY position`;

@Injectable()
export class PositionStats {
  constructor(private readonly sql: Sql) {}

  bySolves({ limit, offset }: Page): Promise<Readonly<PositionActivity & { rank: number }>[]> {
    return this.sql.rows(BY_SOLVES, [limit, offset]);
  }

  /** A first solver that is deactivated is not named. */
  inOrder({ limit, offset }: Page): Promise<Readonly<PositionActivity & { firstSolverId: string | null }>[]> {
    return this.sql.rows(IN_ORDER, [limit, offset]);
  }

  async at(positions: number[]): Promise<Map<number, Readonly<PositionActivity>>> {
    const rows = await this.sql.rows<PositionActivity>(AT_POSITIONS, [positions]);
    return new Map(rows.map((row) => [row.position, row]));
  }
}
