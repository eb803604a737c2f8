import { availableParallelism } from 'node:os';
import { closedError, SandboxThread } from './sandbox-thread.js';

/** Threads beyond one a core help only to get past slow agents, so they start once a decision has waited this long. */
const PATIENCE_MS = 50;

interface Waiter {
  readonly impatience: NodeJS.Timeout;
  readonly resolve: (thread: SandboxThread) => void;
  readonly reject: (reason: unknown) => void;
}

export type ThreadLender = Pick<ThreadPool, 'lend'>;

/** Lends threads, first come first served. They start on demand and end when idle. */
export class ThreadPool {
  /** Each with the timer that ends it if it has been idle since. */
  private readonly threads = new Map<SandboxThread, NodeJS.Timeout>();
  private readonly starting = new Set<Promise<void>>();
  /** The last to be used is lent first: its caches are warm, and the others get to end. */
  private readonly idle: SandboxThread[] = [];
  private readonly waiters: Waiter[] = [];
  private readonly cores = availableParallelism();
  private closed = false;

  constructor(
    private readonly maxThreads: number,
    private readonly idleMs: number,
  ) {}

  get size(): number {
    return this.threads.size + this.starting.size;
  }

  async lend<Result>(work: (thread: SandboxThread) => Promise<Result>): Promise<Result> {
    if (this.closed) throw closedError();
    const thread = this.idle.pop() ?? (await this.nextFree());
    try {
      return await work(thread);
    } finally {
      this.takeBack(thread);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    while (this.waiters.length > 0) this.nextWaiter()?.reject(closedError());
    await Promise.all(this.starting);
    await Promise.all([...this.threads.keys()].map((thread) => this.retire(thread)));
  }

  private nextFree(): Promise<SandboxThread> {
    return new Promise((resolve, reject) => {
      const impatience = setInterval(() => this.growUpTo(this.maxThreads), PATIENCE_MS);
      this.waiters.push({ impatience, resolve, reject });
      this.growUpTo(Math.min(this.cores, this.maxThreads));
    });
  }

  private nextWaiter(): Waiter | undefined {
    const waiter = this.waiters.shift();
    clearInterval(waiter?.impatience);
    return waiter;
  }

  private growUpTo(limit: number): void {
    if (this.size >= limit || this.starting.size >= Math.min(this.waiters.length, this.cores)) return;
    const start: Promise<void> = SandboxThread.start()
      .finally(() => this.starting.delete(start))
      .then(
        (thread) => this.admit(thread),
        (error: unknown) => this.nextWaiter()?.reject(error),
      );
    this.starting.add(start);
  }

  private admit(thread: SandboxThread): void {
    const retireIfIdle = () => {
      if (this.idle.includes(thread)) void this.retire(thread);
    };
    this.threads.set(thread, setTimeout(retireIfIdle, this.idleMs).unref());
    this.takeBack(thread);
  }

  private takeBack(thread: SandboxThread): void {
    if (!thread.alive) {
      void this.retire(thread);
    } else if (this.waiters.length > 0) {
      this.nextWaiter()?.resolve(thread);
    } else {
      this.idle.push(thread);
      this.threads.get(thread)?.refresh();
    }
  }

  private retire(thread: SandboxThread): Promise<void> {
    clearTimeout(this.threads.get(thread));
    this.threads.delete(thread);
    if (this.idle.includes(thread)) this.idle.splice(this.idle.indexOf(thread), 1);
    return thread.end();
  }
}
