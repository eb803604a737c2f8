import { applyDecorators, Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';

/**
 * A kind of background work. A row's due column says when it next needs a worker, and is null when it needs none. A
 * queued job only carries the row's `id`, and wakes a worker sooner than the sweep would.
 */
export interface Job {
  queue: string;
  table: string;
  /** A `timestamptz` column, which should have a partial index on the rows where it is set. */
  dueColumn: string;
  /** How many one worker process runs at once. */
  concurrency: number;
  /**
   * For work that is too small to be worth one job for each row. A job then names no row, and its processor takes all
   * that are due.
   */
  inBatches?: true;
}

export interface JobProcessor {
  /**
   * May be called twice, early, or for a row that needs nothing, so it reads the row and writes against what it read.
   * It ends by moving or clearing the due time. If it keeps throwing, the row is set aside for the admin.
   * `dueAt` is the due time that the job was queued for, by which costly work can tell that it is stale.
   */
  process(id: string, dueAt: number): Promise<void>;
  /** For work that needs something of the machine. A worker that lacks it leaves the queue to others. */
  isAble?(): Promise<boolean>;
}

export const definedJobs: Job[] = [];

/** A worker refuses to start if a defined job has no processor. */
export function defineJob(job: Job): Job {
  definedJobs.push(job);
  return job;
}

export const ProcessedJob = DiscoveryService.createDecorator<Job>();

/** Marks a `JobProcessor`, which belongs in its module's worker half. */
export const Processes = (job: Job) => applyDecorators(Injectable(), ProcessedJob(job));
