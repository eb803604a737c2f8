import { Injectable } from '@nestjs/common';
import { Sql } from '../database/sql.js';

const MAX_ERROR_LENGTH = 500;

export interface SetAsideRow {
  queue: string;
  rowId: string;
  error: string;
  setAsideAt: Date;
}

/** Rows whose job kept failing. The sweep passes them over, so they block nothing, until an admin retries them. */
@Injectable()
export class SetAsideJobs {
  constructor(private readonly sql: Sql) {}

  async add(queue: string, rowId: string, error: Error): Promise<void> {
    await this.sql.rows(
      `INSERT INTO set_aside_jobs (queue, row_id, error) VALUES ($1, $2, $3)
       ON CONFLICT (queue, row_id) DO UPDATE SET error = excluded.error, set_aside_at = now()`,
      [queue, rowId, error.message.slice(0, MAX_ERROR_LENGTH).replaceAll('\0', '')],
    );
  }

  /** Newest first. */
  list(limit: number, offset: number): Promise<SetAsideRow[]> {
    return this.sql.rows(
      `SELECT queue, row_id AS "rowId", error, set_aside_at AS "setAsideAt" FROM set_aside_jobs
       ORDER BY set_aside_at DESC, queue, row_id LIMIT $1 OFFSET $2`,
      [limit, offset],
    );
  }

  async count(): Promise<number> {
    return (await this.sql.first<{ count: number }>('SELECT count(*) FROM set_aside_jobs'))!.count;
  }

  /** Hands the rows that match back to the sweep, and returns how many there were. */
  async retry({ queue, rowId }: Partial<Pick<SetAsideRow, 'queue' | 'rowId'>>): Promise<number> {
    const released = await this.sql.rows(
      `DELETE FROM set_aside_jobs WHERE queue = coalesce($1, queue) AND row_id = coalesce($2, row_id)
       RETURNING row_id`,
      [queue, rowId],
    );
    return released.length;
  }
}
