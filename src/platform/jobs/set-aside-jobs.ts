import { Injectable } from '@nestjs/common';
import { Sql } from '../database/sql.js';

const MAX_ERROR_LENGTH = 500;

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
}
