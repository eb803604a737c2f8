import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import type { MatchKind } from '../match/setup.js';
import { PokerMatch } from '../storage/match.entity.js';

@Injectable()
export class LiveMatches {
  constructor(private readonly sql: Sql) {}

  /** Others who count the same matches wait for this transaction, so that a burst cannot pass a limit. */
  async count(transaction: EntityManager, of: { creator?: string; kind?: MatchKind }): Promise<number> {
    const lock = `poker_matches ${JSON.stringify(of)}`;
    await this.sql.rows('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [lock], transaction);
    return transaction.countBy(PokerMatch, { ...of, status: 'running' });
  }
}
