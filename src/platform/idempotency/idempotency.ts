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

export const keyHashOf = ({ operation, caller, key }: Attempt): Buffer =>
  sha256(JSON.stringify([operation, caller, key]));

export function requireSameRequest(storedHash: Buffer, { request }: Attempt): void {
  if (storedHash.equals(requestHash(request))) return;
  throw new Refusal(
    'conflict',
    'IDEMPOTENCY_KEY_REUSED',
    'This Idempotency-Key was used with a different request.',
  );
}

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
    attempt: Attempt,
    create: (transaction: EntityManager) => Promise<Result>,
  ): Promise<{ result: Result; replayed: boolean }> {
    return this.dataSource.transaction(async (transaction) => {
      if (attempt.key === undefined) return { result: await create(transaction), replayed: false };

      const earlier = await this.claim(transaction, attempt);
      if (earlier) return { result: earlier.result as Result, replayed: true };

      const result = await create(transaction);
      const values = [keyHashOf(attempt), JSON.stringify(result)];
      await this.sql.rows('UPDATE idempotency_keys SET result = $2 WHERE key_hash = $1', values, transaction);
      return { result, replayed: false };
    });
  }

  /** With `record`, for a use case that already lets only one of two racing writers commit. */
  async recall<Result>(attempt: Attempt, transaction?: EntityManager): Promise<Result | undefined> {
    const row = await this.sql.first<{ request_hash: Buffer; result: Result }>(
      'SELECT request_hash, result FROM idempotency_keys WHERE key_hash = $1',
      [keyHashOf(attempt)],
      transaction,
    );
    if (row) requireSameRequest(row.request_hash, attempt);
    return row?.result;
  }

  async record(attempt: Attempt, result: object, transaction?: EntityManager): Promise<void> {
    await this.sql.rows(
      'INSERT INTO idempotency_keys (key_hash, request_hash, result) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
      [keyHashOf(attempt), requestHash(attempt.request), JSON.stringify(result)],
      transaction,
    );
  }

  // A simultaneous retry blocks on this insert until the first attempt commits or rolls back.
  private async claim(transaction: EntityManager, attempt: Attempt) {
    const row = await this.sql.first<{ request_hash: Buffer; result: unknown; used: boolean }>(
      `INSERT INTO idempotency_keys (key_hash, request_hash) VALUES ($1, $2)
       ON CONFLICT (key_hash) DO UPDATE SET key_hash = excluded.key_hash
       RETURNING request_hash, result, result IS NOT NULL AS used`,
      [keyHashOf(attempt), requestHash(attempt.request)],
      transaction,
    );
    if (!row?.used) return undefined;
    requireSameRequest(row.request_hash, attempt);
    return row;
  }
}
