import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import { Spending } from './spending.entity.js';

/** One allowance in one period. */
export interface Account {
  readonly budget: string;
  readonly caller: string;
  readonly periodEnd: Date;
  readonly max: number;
}

/** Periods follow the UTC clock, so a daily period ends at midnight UTC. */
export function endOfPeriod(seconds: number): Date {
  const length = seconds * 1000;
  return new Date((Math.floor(Date.now() / length) + 1) * length);
}

export const secondsLeftIn = ({ periodEnd }: Account) => Math.ceil((periodEnd.getTime() - Date.now()) / 1000);

const keyOf = ({ periodEnd, budget, caller }: Account) => [periodEnd, budget, caller];

/** Spending is kept in PostgreSQL, unlike rate limits: it stands for money, so it must outlive Redis. */
@Injectable()
export class Budgets {
  constructor(
    private readonly sql: Sql,
    @InjectRepository(Spending) private readonly spending: Repository<Spending>,
  ) {}

  async isSpent(account: Account): Promise<boolean> {
    return (await this.leftIn(account)) === 0;
  }

  async leftIn(account: Account): Promise<number> {
    const { periodEnd, budget, caller } = account;
    const row = await this.spending.findOneBy({ periodEnd, budget, caller });
    return Math.max(0, account.max - (row?.spent ?? 0));
  }

  /** Takes one unit if there is one. However many workers race, no more than `max` succeed. */
  async take(account: Account): Promise<boolean> {
    if (account.max < 1) return false;
    const taken = await this.sql.first(
      `INSERT INTO budget_spending AS booked (period_end, budget, caller, spent) VALUES ($1, $2, $3, 1)
       ON CONFLICT (period_end, budget, caller) DO UPDATE SET spent = booked.spent + 1 WHERE booked.spent < $4
       RETURNING spent`,
      [...keyOf(account), account.max],
    );
    return taken !== undefined;
  }

  /** Books what is already used, or gives some back. Returns whether any of the allowance is left. */
  async add(account: Account, amount: number): Promise<boolean> {
    const row = await this.sql.first<{ spent: number }>(
      `INSERT INTO budget_spending AS booked (period_end, budget, caller, spent) VALUES ($1, $2, $3, $4)
       ON CONFLICT (period_end, budget, caller) DO UPDATE SET spent = booked.spent + excluded.spent
       RETURNING spent`,
      [...keyOf(account), amount],
    );
    return row!.spent < account.max;
  }
}
