import { availableParallelism } from 'node:os';
import { defineJob, type Job } from '../../platform/jobs/job.js';

/** By the slowest kind of player in an evaluation, so that a slow one holds up only its like. */
export type Lane = 'policy' | 'code' | 'model';

/** No more of one evaluation's blocks are due at once, so a long one takes turns with a short one. */
export const BLOCKS_AT_ONCE = 16;

const jobOn = (lane: Lane, concurrency: number) =>
  defineJob({
    queue: `evaluation-${lane}`,
    table: 'evaluation_blocks',
    dueColumn: `${lane}_due_at`,
    concurrency,
  });

export const EVALUATION_JOBS: Record<Lane, Job> = {
  policy: jobOn('policy', availableParallelism()),
  code: jobOn('code', Math.max(4, availableParallelism())),
  model: jobOn('model', 2 * BLOCKS_AT_ONCE),
};
