import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from './sql.js';

/** A total is spread over this many rows, so that its writers rarely queue. */
const SHARDS = 16;

/** Named totals that are written with what they count, so that reading one never scans a table. */
@Injectable()
export class Tallies {
  constructor(private readonly sql: Sql) {}

  async add(transaction: EntityManager, name: string, amount = 1): Promise<void> {
    await this.sql.rows(
      `INSERT INTO tallies (name, shard, amount) VALUES ($1, $2, $3)
       ON CONFLICT (name, shard) DO UPDATE SET amount = tallies.amount + excluded.amount`,
      [name, randomInt(SHARDS), amount],
      transaction,
    );
  }

  async read(name: string): Promise<number> {
    const row = await this.sql.first<{ total: number }>(
      'SELECT coalesce(sum(amount), 0)::bigint AS total FROM tallies WHERE name = $1',
      [name],
    );
    return row!.total;
  }
}
