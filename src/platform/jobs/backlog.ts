import { Injectable } from '@nestjs/common';
import { Sql } from '../database/sql.js';
import type { Job } from './job.js';
import type { DueRow } from './jobs.js';

const ROWS_PER_SWEEP = 500;

interface BacklogSize {
  depth: number;
  oldestDueAt: Date | null;
  setAside: number;
}

/** Counts the work that is due from the database's rows, because a queue may have lost its jobs. */
@Injectable()
export class Backlog {
  constructor(private readonly sql: Sql) {}

  oldest(job: Job, dueBy: Date): Promise<DueRow[]> {
    return this.sql.rows(
      `SELECT id::text, ${job.dueColumn} AS "dueAt" FROM ${rowsDue(job)}
       ORDER BY ${job.dueColumn} LIMIT ${ROWS_PER_SWEEP}`,
      [dueBy, job.queue],
    );
  }

  async measure(job: Job): Promise<BacklogSize> {
    const size = await this.sql.first<BacklogSize>(
      `SELECT count(*) AS depth, min(${job.dueColumn}) AS "oldestDueAt",
              (SELECT count(*) FROM set_aside_jobs WHERE queue = $2) AS "setAside"
       FROM ${rowsDue(job)}`,
      [new Date(), job.queue],
    );
    return size!;
  }
}

function rowsDue({ table, dueColumn }: Job): string {
  return `${table} AS due WHERE ${dueColumn} <= $1
    AND NOT EXISTS (SELECT FROM set_aside_jobs WHERE queue = $2 AND row_id = due.id::text)`;
}
