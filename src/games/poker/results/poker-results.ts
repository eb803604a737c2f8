import { Injectable } from '@nestjs/common';
import { Between, DataSource, type EntityManager } from 'typeorm';
import { PokerTable } from '../storage/table.entity.js';
import type { VoidableState } from './rated.js';
import { PokerResult } from './result.entity.js';

/** One row per seat of every match that has ended, best place first. */
@Injectable()
export class PokerResults {
  constructor(private readonly dataSource: DataSource) {}

  /** Empty while the match runs. */
  ofMatch(matchId: string, manager: EntityManager = this.dataSource.manager): Promise<PokerResult[]> {
    return manager.find(PokerResult, { where: { matchId }, order: { place: 'ASC', seat: 'ASC' } });
  }

  /** Only for a match that has ended, whose state nothing else writes. */
  async setVoided(transaction: EntityManager, matchId: string, voided: boolean): Promise<void> {
    const { state } = await transaction.findOneOrFail(PokerTable, {
      where: { id: matchId },
      lock: { mode: 'for_no_key_update' },
    });
    const changed: VoidableState = { ...(JSON.parse(state) as VoidableState), voided };
    await transaction.update(PokerTable, matchId, {
      state: JSON.stringify(changed),
      revision: () => 'revision + 1',
    });
  }

  /** The next rated matches in the order that they ended, each one whole. Start from 0, and go on from the last. */
  async ratedAfter(
    finishNumber: number,
    maxMatches: number,
    manager: EntityManager = this.dataSource.manager,
  ): Promise<PokerResult[]> {
    const [{ last }] = await manager.query<[{ last: number | null }]>(
      `SELECT max(finish_number) AS last FROM (
         SELECT DISTINCT finish_number FROM poker_results WHERE finish_number > $1 ORDER BY 1 LIMIT $2) AS next`,
      [finishNumber, maxMatches],
    );
    if (last === null) return [];
    return manager.find(PokerResult, {
      where: { finishNumber: Between(finishNumber + 1, last) },
      order: { finishNumber: 'ASC', place: 'ASC', seat: 'ASC' },
    });
  }
}
