import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, Repository } from 'typeorm';
import { Sql } from './sql.js';
import { Tally } from './tally.entity.js';

/** A total is spread over this many rows, so that its writers rarely queue. */
const SHARDS = 16;

/** Named totals that are written with what they count, so that reading one never scans a table. */
@Injectable()
export class Tallies {
  constructor(
    private readonly sql: Sql,
    @InjectRepository(Tally) private readonly tallies: Repository<Tally>,
  ) {}

  async add(transaction: EntityManager, name: string, amount = 1): Promise<void> {
    await this.sql.rows(
      `INSERT INTO tallies (name, shard, amount) VALUES ($1, $2, $3)
       ON CONFLICT (name, shard) DO UPDATE SET amount = tallies.amount + excluded.amount`,
      [name, randomInt(SHARDS), amount],
      transaction,
    );
  }

  async read(name: string): Promise<number> {
    return (await this.tallies.sum('amount', { name })) ?? 0;
  }
}
