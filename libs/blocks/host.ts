import pLimit from 'p-limit';
import type { Game } from '#libs/game';
import type { ModelAsker } from '#libs/model-players';
import { killProgram, type Place } from '#libs/players';
import type { Progress } from './block-progress.js';
import type { BlockHost } from './play-block.js';

const programs = new Set<number>();
process.once('exit', () => programs.forEach(killProgram));

export interface HostServices {
  /** Gives one of the block's players access to its model. Once `stopped` aborts, no queued call should be made. */
  askerFor(player: number, stopped: AbortSignal): ModelAsker<Place>;
  /** Play waits for it, and stops if it throws. */
  report?(progress: Progress): void | Promise<void>;
}

const idOf = ({ observation, seating, seat, decision }: Place) =>
  `${observation}/${seating}/${seat}/${decision}`;

/** Serves one block's players from the thread that has the keys and the storage. */
export class Host {
  private readonly pending = new Set<Promise<unknown>>();
  private readonly ownPrograms = new Set<number>();
  /** The first thing that went wrong here. The players' thread hears only that it must stop. */
  private interruption: { readonly error: unknown } | undefined;
  private readonly stopper = new AbortController();
  private unreportedMs = 0;
  private readonly oneAtATime = pLimit(1);

  readonly calls: BlockHost = {
    askForAction: (place, prompt, view, callsLeft) =>
      this.serve(() =>
        this.askerFor(place).askForAction(this.game, view, prompt, { id: idOf(place), place }, callsLeft),
      ),
    askForText: (place, prompt, number) =>
      this.serve(() =>
        this.askerFor(place).askForText(prompt, { id: `${idOf(place)}/llm/${number}`, place }),
      ),
    report: ({ observations, runningMs }) =>
      this.serve(() =>
        this.oneAtATime(async () => {
          const progress = { observations, runningMs: runningMs + this.unreportedMs };
          this.unreportedMs = 0;
          await this.services.report?.(progress);
        }),
      ),
    programStarted: (pid) => [programs, this.ownPrograms].forEach((pids) => pids.add(pid)),
    programEnded: (pid) => [programs, this.ownPrograms].forEach((pids) => pids.delete(pid)),
  };

  constructor(
    private readonly game: Game,
    private readonly services: HostServices,
  ) {}

  /** Throws what stopped the play, as it was first thrown. */
  async during<Result>(play: () => Promise<Result>): Promise<Result> {
    try {
      return await play();
    } catch (error) {
      await this.settle();
      throw this.interruption ? this.interruption.error : error;
    }
  }

  /** Counts the processor time of code whose thread was ended before it could report. */
  charge(runningMs: number): void {
    this.unreportedMs += runningMs;
  }

  /** Waits for the model calls under way, which are paid for and so must be stored, and ends what programs are left. */
  async settle(): Promise<void> {
    for (const pid of this.ownPrograms) {
      killProgram(pid);
      this.calls.programEnded(pid);
    }
    await Promise.allSettled(this.pending);
  }

  private askerFor({ player }: Place): ModelAsker<Place> {
    return this.services.askerFor(player, this.stopper.signal);
  }

  private async serve<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.interruption) {
      const working = work();
      this.pending.add(working);
      try {
        return await working;
      } catch (error) {
        this.interruption ??= { error };
        this.stopper.abort(error);
      } finally {
        this.pending.delete(working);
      }
    }
    throw new Error('The block was stopped.');
  }
}
