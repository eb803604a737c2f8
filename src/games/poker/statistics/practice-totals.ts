import { Injectable } from '@nestjs/common';
import { Sql } from '../../../platform/database/sql.js';
import type { PlayerKind, Ranked } from '../match/journal-entries.js';
import { Journal } from './journal.js';
import { NAMED_TOTALS } from './named-totals.js';
import { bbPer100 } from './win-rate.js';

export interface PlayerTotals {
  name: string;
  kind: PlayerKind;
  agentId?: string;
  matches: number;
  wins: number;
  hands: number;
  net: number;
  buyIns: number;
  profitRatio: number;
  bbPer100: number;
}

type StoredTotals = Pick<PlayerTotals, 'name' | 'kind' | 'profitRatio'> & {
  agentId: string | null;
  ranked: Ranked;
};

/** Each player's totals over finished practice matches. */
@Injectable()
export class PracticeTotals {
  constructor(
    private readonly sql: Sql,
    private readonly journal: Journal,
  ) {}

  async byProfitRatio(limit: number, offset: number): Promise<PlayerTotals[]> {
    await this.journal.settle();
    const rows = await this.sql.rows<StoredTotals>(
      `SELECT name, kind, "agentId", ranked, profit_ratio AS "profitRatio" FROM ${NAMED_TOTALS}
       WHERE profit_ratio IS NOT NULL ORDER BY profit_ratio DESC, player, kind LIMIT $1 OFFSET $2`,
      [limit, offset],
    );
    return rows.map(({ agentId, ranked: { netBigBlinds, ...ranked }, ...player }) => ({
      ...player,
      agentId: agentId ?? undefined,
      ...ranked,
      bbPer100: bbPer100(netBigBlinds, ranked.hands),
    }));
  }
}
