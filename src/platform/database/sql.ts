import { Injectable } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import { DataSource, type EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { DatabaseAddress } from './database-address.js';

/**
 * Hand-written SQL on TypeORM's connections. Unlike `manager.query`, a statement is planned once per connection
 * and always gives plain rows. The text must come from a fixed set: all that varies goes in `values`.
 */
@Injectable()
export class Sql {
  private readonly pool: Pool;
  private readonly names = new Map<string, string>();

  constructor(
    dataSource: DataSource,
    private readonly address: DatabaseAddress,
  ) {
    this.pool = (dataSource.driver as PostgresDriver).master as Pool;
  }

  /** Inside a transaction, pass its manager: a second connection would be outside it, and can starve the pool. */
  async rows<Row>(text: string, values: unknown[] = [], transaction?: EntityManager): Promise<Row[]> {
    const session = transaction?.queryRunner;
    const connection = session ? ((await session.connect()) as PoolClient) : this.pool;
    const result = await connection.query({ name: this.nameOf(text), text, values });
    return result.rows as Row[];
  }

  async first<Row>(
    text: string,
    values: unknown[] = [],
    transaction?: EntityManager,
  ): Promise<Row | undefined> {
    return (await this.rows<Row>(text, values, transaction))[0];
  }

  private nameOf(text: string): string | undefined {
    // A prepared statement's name belongs to a session. In a shared session it could clash or be missing.
    if (this.address.sharesSessions) return undefined;
    if (!this.names.has(text)) this.names.set(text, `arena_${this.names.size}`);
    return this.names.get(text);
  }
}
