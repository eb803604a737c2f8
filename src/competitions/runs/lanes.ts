import { kindOf, mayCallModel, type PlayerSpec } from '#libs/players';
import { defineJob, type Job } from '../../platform/jobs/job.js';

/** Blocks are queued by what their players need from a worker. */
export type Lane = 'policy' | 'code' | 'model' | 'python';

/**
 * A worker takes many blocks at once and shares its threads among their callers. In the queue, one caller's blocks
 * could keep all others waiting.
 */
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
