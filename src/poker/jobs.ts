import { availableParallelism } from 'node:os';
import { defineJob, type Job } from '../platform/jobs/job.js';
import type { Lane } from './match/change.js';

const jobOn = (name: string, concurrency: number) =>
  defineJob({ queue: `poker-${name}`, table: 'poker_tables', dueColumn: `${name}_due_at`, concurrency });

/**
 * A slice goes to the back of its queue when it ends, so matches in one lane take turns. No more long slices run
 * than there are threads, so a quick one waits for one of them at most. Slow slices mostly wait, so more run at once
 * than one caller may have matches.
 */
export const LANE_JOBS: Record<Lane, Job> = {
  quick: jobOn('quick', 8),
  long: jobOn('long', availableParallelism()),
  slow: jobOn('slow', 512),
};

export const CLOCK_JOB = jobOn('clock', 16);
