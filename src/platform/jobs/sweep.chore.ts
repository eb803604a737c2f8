import { Sql } from '../database/sql.js';
import { Chore } from './chore.js';
import { definedJobs, type Job } from './job.js';
import { type DueRow, Jobs, QUEUE_AHEAD_MS } from './jobs.js';

const ROWS_PER_SWEEP = 500;

/** Queues every row that is due or nearly due, so that no work depends on a job having survived. */
@Chore({ everySeconds: 1 })
export class SweepChore {
  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
  ) {}

  async run(): Promise<void> {
    for (const job of definedJobs) await this.jobs.enqueue(job, await this.dueRows(job));
  }

  private dueRows({ queue, table, dueColumn }: Job): Promise<DueRow[]> {
    return this.sql.rows(
      `SELECT id::text, ${dueColumn} AS "dueAt" FROM ${table} AS due
       WHERE ${dueColumn} <= $1
         AND NOT EXISTS (SELECT FROM set_aside_jobs WHERE queue = $2 AND row_id = due.id::text)
       ORDER BY ${dueColumn} LIMIT ${ROWS_PER_SWEEP}`,
      [new Date(Date.now() + QUEUE_AHEAD_MS), queue],
    );
  }
}
