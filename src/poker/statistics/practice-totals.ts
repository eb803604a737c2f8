import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { Journal } from './journal.js';
import { PokerTotals } from './totals.entity.js';
import { bbPer100 } from './win-rate.js';

export interface NameTotals {
  name: string;
  matches: number;
  wins: number;
  hands: number;
  net: number;
  buyIns: number;
  profitRatio: number;
  bbPer100: number;
}

/** Each name's totals over finished practice matches. */
@Injectable()
export class PracticeTotals {
  constructor(
    private readonly dataSource: DataSource,
    private readonly journal: Journal,
  ) {}

  async byProfitRatio(limit: number, offset: number): Promise<NameTotals[]> {
    await this.journal.settle();
    const rows = await this.dataSource.manager.find(PokerTotals, {
      select: { name: true, ranked: true, profitRatio: true },
      where: { profitRatio: Not(IsNull()) },
      order: { profitRatio: 'DESC', name: 'ASC' },
      skip: offset,
      take: limit,
    });
    return rows.map(({ name, profitRatio, ranked: { netBigBlinds, ...ranked } }) => ({
      name,
      ...ranked,
      profitRatio: profitRatio!,
      bbPer100: bbPer100(netBigBlinds, ranked.hands),
    }));
  }
}
