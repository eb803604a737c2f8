import type { Fault } from '#libs/game';
import type { Reply } from '#libs/sandbox';

/**
 * A seat's time for a whole episode, as in chess. It bounds what one player can cost: a limit on each decision alone
 * lets code that loops now and then, or always thinks to the limit, take a thousand times as long as the others.
 */
export class EpisodeClock {
  hasRunOut = false;
  leftMs: number;
  private hasLoaded = false;

  constructor(
    private readonly startMs: number,
    private readonly incrementMs: number,
  ) {
    this.leftMs = startMs;
  }

  get fault(): Fault {
    return {
      kind: 'timeout',
      message: `The agent ran out of time, and sits out the rest of the episode. Its clock starts at ${this.startMs} ms and gains ${this.incrementMs} ms with each decision, and no decision may take more than ${this.startMs} ms.`,
    };
  }

  /** The first loading of the code is not charged to the clock, but loading again after a crash is. */
  charge({ outcome, runningMs, loadingMs, sleptMs = 0 }: Reply): void {
    this.leftMs += this.incrementMs - runningMs - sleptMs - (this.hasLoaded ? loadingMs : 0);
    this.hasLoaded = true;
    this.hasRunOut = this.leftMs <= 0 || (outcome.type === 'faulted' && outcome.fault.kind === 'timeout');
  }
}
