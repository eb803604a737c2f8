import { processorMsOf, threadId } from '../processor-time.js';

/**
 * How far code may overrun before its thread is ended. QuickJS interrupts everything itself, except a long built-in
 * function.
 */
const GRACE_MS = 500;
const LOOK_EVERY_MS = 100;
/** Where a thread's processor time cannot be read from outside, it is assumed to be this share of the real time. */
const ASSUMED_SHARE = 0.25;

const [THREAD, SEAT, RUN, ALLOWED_MS, SLOTS] = [0, 1, 2, 3, 4];

/** Identifies one run of one seat's code. The numbers are the same when the work is played again. */
export interface StuckRun {
  readonly seat: number;
  readonly run: number;
}

/** What a thread's work is given so that it can be watched. */
export interface WatchOrder {
  readonly board: SharedArrayBuffer;
  /** Runs that got stuck on an earlier thread. They time out at once, without being run. */
  readonly stuck: readonly StuckRun[];
}

/** The watched thread's side: it posts which code it is running. */
export class Watch {
  private readonly board: Int32Array;

  constructor(private readonly order: WatchOrder) {
    this.board = new Int32Array(order.board);
    this.board[THREAD] = threadId();
  }

  wasStuck(seat: number, run: number): boolean {
    return this.order.stuck.some((stuck) => stuck.seat === seat && stuck.run === run);
  }

  begin(seat: number, run: number, allowedMs: number): void {
    this.board[SEAT] = seat;
    this.board[RUN] = run;
    Atomics.store(this.board, ALLOWED_MS, Math.max(1, allowedMs));
  }

  end(): void {
    Atomics.store(this.board, ALLOWED_MS, 0);
  }
}

/**
 * Gives the result of `attempt`, which runs seeded work on a thread and ends that thread when its signal aborts. If
 * code gets stuck there, the work is done again, and that one run times out. `onStuck` is told the time that it took.
 */
export async function withWatchdog<Result>(
  attempt: (order: WatchOrder, signal: AbortSignal) => Promise<Result>,
  onStuck?: (usedMs: number) => void,
): Promise<Result> {
  for (const stuck: StuckRun[] = []; ;) {
    const board = new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT);
    const ending = new AbortController();
    const looking = lookOut(new Int32Array(board), (run, usedMs) => {
      stuck.push(run);
      onStuck?.(usedMs);
      ending.abort();
    });
    try {
      return await attempt({ board, stuck }, ending.signal);
    } catch (error) {
      if (!ending.signal.aborted) throw error;
    } finally {
      clearInterval(looking);
    }
  }
}

function lookOut(board: Int32Array, onStuck: (run: StuckRun, usedMs: number) => void): NodeJS.Timeout {
  let watched: (StuckRun & { since: number }) | undefined;
  const looking = setInterval(() => {
    const allowedMs = Atomics.load(board, ALLOWED_MS);
    const now = allowedMs > 0 ? timeOf(board[THREAD]!) : undefined;
    const [seat, run] = [board[SEAT]!, board[RUN]!];
    if (now === undefined) watched = undefined;
    else if (watched?.seat !== seat || watched.run !== run) watched = { seat, run, since: now };
    else if (now - watched.since > allowedMs + GRACE_MS) {
      clearInterval(looking);
      onStuck({ seat, run }, now - watched.since);
    }
  }, LOOK_EVERY_MS);
  return looking;
}

/** Undefined if the thread has just ended. */
function timeOf(thread: number): number | undefined {
  try {
    return thread === 0 ? performance.now() * ASSUMED_SHARE : processorMsOf(thread);
  } catch {
    return undefined;
  }
}
