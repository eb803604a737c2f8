import type { OnDecision } from '#libs/game';
import type { Round } from './block.js';

const REPORT_EVERY_MS = 200;

export interface Progress {
  /** How many of the block's observations have been played. */
  readonly observations: number;
  /** The processor time of players' code since the last report. */
  readonly runningMs: number;
}

/** Tells the host now and then how far a block has come. */
export class BlockProgress {
  private observations = 0;
  private runningMs = 0;
  private dueAt = performance.now() + REPORT_EVERY_MS;

  constructor(private readonly host: { report(progress: Progress): Promise<void> }) {}

  /** Tracks one episode, which counts as its share of the round's observations. */
  follow({ first, count, seatings }: Round): { onDecision: OnDecision; onEnd: () => void } {
    let reached = first;
    const reach = (observation: number) => {
      this.observations += (observation - reached) / seatings.length;
      reached = observation;
    };
    return {
      onDecision: ({ runningMs = 0 }, observation) => {
        this.runningMs += runningMs;
        if (observation > reached) reach(observation);
        return performance.now() < this.dueAt ? undefined : this.report();
      },
      onEnd: () => reach(first + count),
    };
  }

  async report(): Promise<void> {
    const { runningMs } = this;
    this.runningMs = 0;
    this.dueAt = performance.now() + REPORT_EVERY_MS;
    await this.host.report({ observations: Math.floor(this.observations), runningMs });
  }
}
