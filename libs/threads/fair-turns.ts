/** Each caller may hold this many turns, so that one stuck piece of work does not block its others. */
const ALWAYS_ALLOWED = 2;

interface Caller {
  held: number;
  readonly waiting: Set<() => void>;
}

/**
 * Shares turns among callers, so that a caller with a thousand jobs gets no more than a caller with one. Up to `usual`
 * turns are held at once, by anyone. Beyond that, a caller gets only its first two, up to `most` in all. So nobody
 * waits behind another's queue, and the operating system shares the processors among the holders.
 */
export class FairTurns {
  /** Those who hold or want a turn, with the one served longest ago first. */
  private readonly callers = new Map<string, Caller>();
  private held = 0;

  constructor(
    private readonly usual: number,
    private readonly most: number,
  ) {}

  /** Gives the function that ends the turn. The signal only gives up the wait. */
  take(name: string, signal?: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const caller = this.callers.get(name) ?? { held: 0, waiting: new Set() };
      this.callers.set(name, caller);
      const start = () => {
        signal?.removeEventListener('abort', giveUp);
        resolve(() => this.end(name, caller));
      };
      const giveUp = () => {
        caller.waiting.delete(start);
        this.forgetIfIdle(name, caller);
        reject(signal!.reason as Error);
      };
      signal?.addEventListener('abort', giveUp, { once: true });
      caller.waiting.add(start);
      this.serve();
    });
  }

  async during<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const end = await this.take(name, signal);
    try {
      return await work();
    } finally {
      end();
    }
  }

  private end(name: string, caller: Caller): void {
    caller.held--;
    this.held--;
    this.forgetIfIdle(name, caller);
    this.serve();
  }

  private forgetIfIdle(name: string, { held, waiting }: Caller): void {
    if (held === 0 && waiting.size === 0) this.callers.delete(name);
  }

  private serve(): void {
    for (let next = this.next(); next; next = this.next()) {
      const [name, caller] = next;
      const [start] = caller.waiting;
      caller.waiting.delete(start!);
      caller.held++;
      this.held++;
      this.callers.delete(name);
      this.callers.set(name, caller);
      start!();
    }
  }

  private next(): [string, Caller] | undefined {
    let best: [string, Caller] | undefined;
    for (const entry of this.callers) {
      if (entry[1].waiting.size > 0 && entry[1].held < (best?.[1].held ?? Infinity)) best = entry;
    }
    if (!best || this.held < this.usual) return best;
    // A caller's second turn may use only half of the extra room. The rest is kept for callers who have no turn.
    const room = best[1].held === 0 ? this.most : (this.usual + this.most) / 2;
    return best[1].held < ALWAYS_ALLOWED && this.held < room ? best : undefined;
  }
}
