import { setMaxListeners } from 'node:events';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Owner, Threads } from '#libs/threads';

/** Keeps long computation off the event loop, which in the all-in-one process also answers requests. */
@Injectable()
export class ComputeThreads extends Threads implements OnApplicationShutdown {
  private readonly stopper = new AbortController();
  /** Aborts when the process begins to stop. */
  readonly stopping: AbortSignal = this.stopper.signal;

  constructor() {
    super();
    setMaxListeners(0, this.stopping);
  }

  /** For a job. One that is still waiting for its turn when the process stops is left to another worker. */
  async inTurn<Result>(owner: Owner, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.turnsOf(owner).during(owner.caller, work, this.stopping);
    } catch (error) {
      if (error === this.stopping.reason) return undefined;
      throw error;
    }
  }

  stop(): void {
    this.stopper.abort();
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}
