import { Injectable } from '@nestjs/common';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { LANE_JOBS, ownerOf } from '../jobs.js';
import { MatchWriter } from '../storage/match-writer.js';
import { DueMatches } from './due-matches.js';
import type playSlice from './policy-slice.task.js';

const TASK = new URL('./policy-slice.task.js', import.meta.url);

/** A quick slice finishes most matches. After a long one, the caller's next match has its turn. */
const SLICE_MS = { quick: 40, long: 150 };

/** Plays built-in policies on a thread. A slice that is lost or repeated plays the same hands again. */
@Injectable()
export class PolicySlices {
  constructor(
    private readonly dueMatches: DueMatches,
    private readonly threads: ComputeThreads,
    private readonly writer: MatchWriter,
  ) {}

  async play(id: string, dueAt: number, lane: keyof typeof SLICE_MS): Promise<void> {
    const match = await this.dueMatches.find(id, dueAt);
    if (!match) return;
    const owner = ownerOf(match, lane);
    const input = { stored: match.stored, budgetMs: SLICE_MS[lane] };
    const change = await this.threads.inTurn(owner, () =>
      this.threads.run<typeof playSlice>(owner, TASK, input),
    );
    if (change) await this.writer.save(change);
  }
}

@Processes(LANE_JOBS.quick)
export class QuickSliceProcessor implements JobProcessor {
  constructor(private readonly slices: PolicySlices) {}

  process(id: string, dueAt: number): Promise<void> {
    return this.slices.play(id, dueAt, 'quick');
  }
}

@Processes(LANE_JOBS.long)
export class LongSliceProcessor implements JobProcessor {
  constructor(private readonly slices: PolicySlices) {}

  process(id: string, dueAt: number): Promise<void> {
    return this.slices.play(id, dueAt, 'long');
  }
}
