import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';

const OVERDUE_PER_BATCH = 500;

// Counters are written in a fixed order, so that two batches cannot deadlock.
const expireWhere = (condition: string) => `
  WITH ended AS (
    UPDATE puzzle_sessions SET status = 'expired', ended_at = least(expires_at, $1)
    WHERE status = 'active' AND ${condition} RETURNING position, shard
  ), counted AS (
    INSERT INTO puzzle_activity (position, shard, expired)
    SELECT position, shard, count(*) FROM ended GROUP BY position, shard ORDER BY position, shard
    ON CONFLICT (position, shard) DO UPDATE SET expired = puzzle_activity.expired + excluded.expired
  )
  SELECT count(*) FROM ended`;

const OF_AGENT = expireWhere('agent_id = $2');
const AT_POSITION = expireWhere('position = $2');
const OVERDUE = expireWhere(`id = ANY (ARRAY(
  SELECT id FROM puzzle_sessions WHERE status = 'active' AND expires_at <= $1
  ORDER BY expires_at LIMIT ${OVERDUE_PER_BATCH} FOR UPDATE SKIP LOCKED))`);

@Injectable()
export class ExpireSessions {
  constructor(private readonly sql: Sql) {}

  async ofAgent(transaction: EntityManager, agentId: string): Promise<void> {
    await this.sql.rows(OF_AGENT, [new Date(), agentId], transaction);
  }

  async atPosition(transaction: EntityManager, position: number): Promise<void> {
    await this.sql.rows(AT_POSITION, [new Date(), position], transaction);
  }

  async overdue(): Promise<void> {
    let expired: number;
    do expired = (await this.sql.first<{ count: number }>(OVERDUE, [new Date()]))!.count;
    while (expired === OVERDUE_PER_BATCH);
  }
}
