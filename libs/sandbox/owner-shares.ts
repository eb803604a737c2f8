import type { ThreadLender } from './thread-pool.js';

interface Share {
  held: number;
  readonly waiting: (() => void)[];
}

/** Bounds the threads that one owner holds, so that many slow matches of one cannot hold up everyone's. */
export class OwnerShares {
  /** Only of owners who hold a thread now. */
  private readonly shares = new Map<string, Share>();

  constructor(
    private readonly pool: ThreadLender,
    private readonly threadsEach: number,
  ) {}

  of(owner: string): ThreadLender {
    return {
      lend: async (work) => {
        const share = this.shares.get(owner) ?? { held: 0, waiting: [] };
        this.shares.set(owner, share);
        if (share.held < this.threadsEach) share.held++;
        else await new Promise<void>((resolve) => share.waiting.push(resolve));
        try {
          return await this.pool.lend(work);
        } finally {
          this.passOn(owner, share);
        }
      },
    };
  }

  private passOn(owner: string, share: Share): void {
    const next = share.waiting.shift();
    if (next) next();
    else if (--share.held === 0) this.shares.delete(owner);
  }
}
