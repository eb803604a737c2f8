import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Tallies } from '../../../platform/database/tallies.js';
import { type ChainProgress, type Place, progressOf } from './progress.dto.js';

export const SOLVER_TALLY = 'puzzle-solvers';

/**
 * An advisory lock. Transactions that move one agent share it. Disabling a level moves many agents, so it takes the
 * lock exclusively.
 */
const MOVEMENT_LOCK = 0x70757a7a6c65;

/** SQL for the position that a `puzzle_progress` row reaches by skipping disabled levels and its agent's own. */
const AFTER_SKIPS = `coalesce(
  (SELECT position - 1 FROM puzzle_levels
   WHERE position > completed AND NOT disabled AND author_agent_id IS DISTINCT FROM agent_id
   ORDER BY position LIMIT 1),
  (SELECT length FROM puzzle_chain))`;

/**
 * Where each agent is in the chain. A skip is stored by the transaction that causes it, so the leaderboard is also
 * right about agents that are not playing.
 */
@Injectable()
export class Progress {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly tallies: Tallies,
  ) {}

  async of(agentId: string): Promise<ChainProgress> {
    const place = await this.place(agentId);
    if (!place.atDisabledLevel) return progressOf(place);
    // Only an agent that had not started when the first level was disabled.
    return this.dataSource.transaction(async (transaction) => {
      await this.lock(transaction, agentId);
      return this.applySkips(transaction, agentId);
    });
  }

  /** Locks this agent's place and sessions for the transaction, and creates its row if it is new. */
  async lock(transaction: EntityManager, agentId: string): Promise<void> {
    await this.sql.rows('SELECT pg_advisory_xact_lock_shared($1)', [MOVEMENT_LOCK], transaction);
    // On a conflict the row is locked even though nothing is written to it.
    const entered = await this.sql.first(
      `INSERT INTO puzzle_progress (agent_id, reached_at) VALUES ($1, $2)
       ON CONFLICT (agent_id) DO UPDATE SET cleared = excluded.cleared WHERE false RETURNING agent_id`,
      [agentId, new Date()],
      transaction,
    );
    if (entered) await this.tallies.add(transaction, SOLVER_TALLY);
  }

  /** Call under `lock`. */
  async applySkips(transaction: EntityManager, agentId: string): Promise<ChainProgress> {
    await this.sql.rows(
      `UPDATE puzzle_progress SET completed = ${AFTER_SKIPS}, reached_at = $2
       WHERE agent_id = $1 AND completed < ${AFTER_SKIPS}`,
      [agentId, new Date()],
      transaction,
    );
    return progressOf(await this.place(agentId, transaction));
  }

  async lockEveryone(transaction: EntityManager): Promise<void> {
    await this.sql.rows('SELECT pg_advisory_xact_lock($1)', [MOVEMENT_LOCK], transaction);
  }

  /**
   * Call under `lockEveryone`, once the level there is disabled. `reached_at` is not changed, or the level's author
   * would be listed first among those who tie.
   */
  async moveEveryonePast(transaction: EntityManager, position: number): Promise<void> {
    await this.sql.rows(
      `UPDATE puzzle_progress SET completed = ${AFTER_SKIPS} WHERE completed = $1 - 1`,
      [position],
      transaction,
    );
  }

  private async place(agentId: string, transaction?: EntityManager) {
    return (await this.sql.first<Place & { atDisabledLevel: boolean | null }>(
      `SELECT length, coalesce(completed, 0) AS completed, coalesce(cleared, 0) AS cleared,
         (SELECT disabled FROM puzzle_levels WHERE position = coalesce(completed, 0) + 1) AS "atDisabledLevel"
       FROM puzzle_chain LEFT JOIN puzzle_progress ON agent_id = $1`,
      [agentId],
      transaction,
    ))!;
  }
}
