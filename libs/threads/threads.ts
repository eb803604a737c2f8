import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FairTurns } from './fair-turns.js';

const IDLE_THREAD_MS = 60_000;
/** A young generation this size keeps a busy thread's heap flat without slowing it. */
const YOUNG_HEAP_MB = 32;
/** This is far more than the sandbox's stack limit can use, so that code reaches that limit first. */
const NATIVE_STACK_MB = 32;
/**
 * With this niceness on Linux, a practice thread gets a third as much processor time as rated work or the server
 * itself.
 */
const PRACTICE_NICENESS = 5;

/** Threads beyond one for each processor, for callers who would otherwise wait behind others. */
const EXTRA_THREADS = 14;
/** Starting a thread costs as much as several brief pieces of work, so a crowd of those gets only a few. */
const EXTRA_THREADS_FOR_BRIEF_WORK = 2;
/** A thread that mostly waits for a model costs only its memory. */
const WAITING_THREADS = { usual: 16, most: 48 };

/** Whose work it is. Rated work has turns and threads that practice cannot take. */
export interface Owner {
  readonly caller: string;
  readonly isRated?: boolean;
  /** Work that usually ends within a second has turns of its own. */
  readonly isBrief?: boolean;
}

type Task = (input: never) => unknown;

/** Keeps long computation off the event loop, and shares the processors fairly among callers. */
export class Threads {
  private readonly practice: Share;
  private readonly rated = newShare(0);

  /** With `yields`, practice runs at a lower priority, so that it does not crowd out the process's other work. */
  constructor({ yields = true } = {}) {
    this.practice = newShare(yields ? PRACTICE_NICENESS : 0);
  }

  /** The turns to take before `run`. Work that waits for a model has turns of its own, and holds up no computation. */
  turnsOf({ isRated, isBrief }: Owner, work: 'computing' | 'waiting' = 'computing'): FairTurns {
    return (isRated ? this.rated : this.practice)[isBrief ? 'brief' : work];
  }

  /** Calls the default export of a `*.task.ts` file, with plain data. The signal ends the thread. */
  run<Run extends Task>(
    { isRated }: Owner,
    file: URL,
    input: Parameters<Run>[0],
    { signal, port }: { signal?: AbortSignal; port?: MessagePort } = {},
  ): Promise<Awaited<ReturnType<Run>>> {
    const options = { filename: file.href, signal, transferList: port ? [port] : [] };
    return (isRated ? this.rated : this.practice).pool.run(input, options) as Promise<
      Awaited<ReturnType<Run>>
    >;
  }

  /** Waits for the owner's turn, and then runs one task. */
  runInTurn<Run extends Task>(
    owner: Owner,
    file: URL,
    input: Parameters<Run>[0],
  ): Promise<Awaited<ReturnType<Run>>> {
    return this.turnsOf(owner).during(owner.caller, () => this.run<Run>(owner, file, input));
  }

  async close(): Promise<void> {
    await Promise.all([this.practice.pool.destroy(), this.rated.pool.destroy()]);
  }
}

type Share = ReturnType<typeof newShare>;

function newShare(niceIncrement: number) {
  const processors = availableParallelism();
  return {
    computing: new FairTurns(processors, processors + EXTRA_THREADS),
    brief: new FairTurns(processors, processors + EXTRA_THREADS_FOR_BRIEF_WORK),
    waiting: new FairTurns(WAITING_THREADS.usual, WAITING_THREADS.most),
    // The turns limit how many threads run. The pool's extra room is for paused work that has given up its turn.
    pool: new Piscina({
      minThreads: 0,
      maxThreads: 2 * (processors + EXTRA_THREADS + WAITING_THREADS.most),
      idleTimeout: IDLE_THREAD_MS,
      niceIncrement,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB, stackSizeMb: NATIVE_STACK_MB },
    }),
  };
}
