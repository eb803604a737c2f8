import { Injectable } from '@nestjs/common';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../platform/jobs/job.js';
import { LANE_JOBS } from '../jobs.js';
import { MatchWriter } from '../storage/match-writer.js';
import { DueMatches } from './due-matches.js';
import type playSlice from './policy-slice.task.js';

const TASK = new URL('./policy-slice.task.js', import.meta.url);

/** A quick slice finishes most matches. A long one is what a quick one may have to wait for. */
const QUICK_SLICE_MS = 40;
const LONG_SLICE_MS = 150;

/** Plays built-in policies on a thread. A slice that is lost or repeated plays the same hands again. */
@Injectable()
export class PolicySlices {
  constructor(
    private readonly dueMatches: DueMatches,
    private readonly threads: ComputeThreads,
    private readonly writer: MatchWriter,
  ) {}

  async play(id: string, dueAt: number, budgetMs: number): Promise<void> {
    const match = await this.dueMatches.find(id, dueAt);
    if (!match) return;
    await this.writer.save(
      await this.threads.run<typeof playSlice>(TASK, { stored: match.stored, budgetMs }),
    );
  }
}

@Processes(LANE_JOBS.quick)
export class QuickSliceProcessor implements JobProcessor {
  constructor(private readonly slices: PolicySlices) {}

  process(id: string, dueAt: number): Promise<void> {
    return this.slices.play(id, dueAt, QUICK_SLICE_MS);
  }
}

@Processes(LANE_JOBS.long)
export class LongSliceProcessor implements JobProcessor {
  constructor(private readonly slices: PolicySlices) {}

  process(id: string, dueAt: number): Promise<void> {
    return this.slices.play(id, dueAt, LONG_SLICE_MS);
  }
}
