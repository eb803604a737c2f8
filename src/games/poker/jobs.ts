import type { Owner } from '#libs/threads';
import { defineJob, type Job } from '../../platform/jobs/job.js';
import type { Lane } from './match/change.js';
import type { Match } from './match/match.js';

/**
 * A worker takes many slices at once and shares its threads among their callers. In the queue, one caller's slices
 * could keep all others waiting.
 */
const SLICES_HELD = 2048;

const jobOn = (name: string, concurrency: number) =>
  defineJob({ queue: `poker-${name}`, table: 'poker_tables', dueColumn: `${name}_due_at`, concurrency });

export const LANE_JOBS: Record<Lane, Job> = {
  quick: jobOn('quick', SLICES_HELD),
  long: jobOn('long', SLICES_HELD),
  slow: jobOn('slow', SLICES_HELD),
};

export const CLOCK_JOB = jobOn('clock', 16);

/**
 * A caller has separate turns in each lane, so its short match never waits for its long ones. Each rated table has its
 * own turns too.
 */
export const ownerOf = ({ id, setup }: Match, lane: Lane): Owner =>
  setup.kind === 'rated' ? { caller: id, isRated: true } : { caller: `${setup.creator ?? 'arena'} ${lane}` };
