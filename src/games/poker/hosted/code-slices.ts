import { Injectable } from '@nestjs/common';
import { type ModelReply, withWatchdog } from '#libs/sandbox';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { SandboxTime } from '../../../players/code/sandbox-time.js';
import { ModelCalls } from '../../../players/models/model-calls.js';
import { ownerOf } from '../jobs.js';
import type { Match } from '../match/match.js';
import type playCodeSlice from './code-slice.task.js';
import type { CodeSlice } from './code-slice.task.js';
import type { HostedSeat } from './hosted-seat.js';

const TASK = new URL('./code-slice.task.js', import.meta.url);

const runningMsOf = (seats: readonly HostedSeat[]) =>
  seats.reduce((sum, { state }) => sum + state.runningMs, 0);

/** Plays a match's submitted code on a thread when its caller's turn comes, and charges the caller's sandbox time. */
@Injectable()
export class CodeSlices {
  constructor(
    private readonly threads: ComputeThreads,
    private readonly sandboxTime: SandboxTime,
    private readonly modelCalls: ModelCalls,
  ) {}

  /** Throws `PlayPaused` if that time is spent. Gives nothing if the worker is stopping. */
  play(
    match: Match,
    seats: readonly HostedSeat[],
    replies?: readonly ModelReply[],
  ): Promise<CodeSlice | undefined> {
    const { creator } = match.setup;
    const owner = ownerOf(match, 'slow');
    // Matches that the arena opens are rated, and are charged to nobody's budget.
    const mayCallModel = creator !== null && this.modelCalls.areOffered;
    const order = {
      stored: match.stored,
      seats: seats.filter(({ source }) => source !== null),
      mayCallModel,
      replies,
    };
    return this.threads.inTurn(owner, async () => {
      await this.sandboxTime.pauseIfSpent(creator);
      let lostMs = 0;
      const slice = await withWatchdog(
        (watch, signal) =>
          this.threads.run<typeof playCodeSlice>(owner, TASK, { ...order, watch }, { signal }),
        (ms) => (lostMs += ms),
      );
      const before = slice.seats.map(({ seat }) => seats.find((other) => other.seat === seat)!);
      await this.sandboxTime.book(
        creator,
        lostMs + Math.max(0, runningMsOf(slice.seats) - runningMsOf(before)),
      );
      return slice;
    });
  }
}
