import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { stringify } from 'safe-stable-stringify';
import { DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../database/sql.js';
import { Refusal } from '../errors/refusal.js';

export interface Attempt {
  /** The use case, such as `create-match`. */
  operation: string;
  caller: string;
  key: string | undefined;
  request: unknown;
}

const sha256 = (text: string) => createHash('sha256').update(text).digest();

/** The same for two JSON values that differ only in the order of their keys. */
export const requestHash = (request: unknown): Buffer => sha256(stringify(request) ?? '');

@Injectable()
export class Idempotency {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
  ) {}

  /**
   * Runs `create` in a transaction, once per caller and key; a retry gets the first result. The key is stored in
   * that transaction, so a refused attempt leaves it unused. The result is stored as JSON: return ids, not secrets.
   */
  once<Result>(
    { operation, caller, key, request }: Attempt,
    create: (transaction: EntityManager) => Promise<Result>,
  ): Promise<{ result: Result; replayed: boolean }> {
    return this.dataSource.transaction(async (transaction) => {
      if (key === undefined) return { result: await create(transaction), replayed: false };

      const keyHash = sha256(JSON.stringify([operation, caller, key]));
      const earlier = await this.claim(transaction, keyHash, requestHash(request));
      if (earlier) return { result: earlier.result as Result, replayed: true };

      const result = await create(transaction);
      const values = [keyHash, JSON.stringify(result)];
      await this.sql.rows('UPDATE idempotency_keys SET result = $2 WHERE key_hash = $1', values, transaction);
      return { result, replayed: false };
    });
  }

  // A simultaneous retry blocks on this insert until the first attempt commits or rolls back.
  private async claim(transaction: EntityManager, keyHash: Buffer, hash: Buffer) {
    const row = await this.sql.first<{ request_hash: Buffer; result: unknown; used: boolean }>(
      `INSERT INTO idempotency_keys (key_hash, request_hash) VALUES ($1, $2)
       ON CONFLICT (key_hash) DO UPDATE SET key_hash = excluded.key_hash
       RETURNING request_hash, result, result IS NOT NULL AS used`,
      [keyHash, hash],
      transaction,
    );
    if (!row?.used) return undefined;
    if (row.request_hash.equals(hash)) return row;
    throw new Refusal(
      'conflict',
      'IDEMPOTENCY_KEY_REUSED',
      'This Idempotency-Key was used with a different body.',
    );
  }
}
