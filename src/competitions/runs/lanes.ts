import { kindOf, mayCallModel, type PlayerSpec } from '#libs/players';
import { defineJob, type Job } from '../../platform/jobs/job.js';

/** By what a block's players need of a worker. */
export type Lane = 'policy' | 'code' | 'model' | 'python';

/** A block waits for its caller's turn inside the worker, not in the queue, where one caller could fill the front. */
const BLOCKS_HELD = 1024;

const jobOn = (lane: Lane) =>
  defineJob({
    queue: `evaluation-${lane}`,
    table: 'run_blocks',
    dueColumn: `${lane}_due_at`,
    concurrency: BLOCKS_HELD,
  });

export const BLOCK_JOBS: Record<Lane, Job> = {
  policy: jobOn('policy'),
  code: jobOn('code'),
  model: jobOn('model'),
  python: jobOn('python'),
};

export function laneOf(specs: readonly PlayerSpec[]): Lane {
  const kinds = specs.map(kindOf);
  if (kinds.includes('python')) return 'python';
  if (specs.some(mayCallModel)) return 'model';
  return kinds.includes('javascript') ? 'code' : 'policy';
}
