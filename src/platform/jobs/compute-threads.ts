import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';

const IDLE_THREAD_MS = 60_000;

/** A young generation this size keeps a busy thread's heap flat without slowing it. */
const YOUNG_HEAP_MB = 32;

/** Keeps long computation off the event loop, which in the all-in-one process also answers requests. */
@Injectable()
export class ComputeThreads implements OnApplicationShutdown {
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });

  /**
   * Calls the default export of a `*.task.ts` file on a thread. Such a file imports libraries only, and its
   * input and output are plain data.
   */
  run<Task extends (input: never) => unknown>(
    file: URL,
    input: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    return this.pool.run(input, { filename: file.href }) as Promise<Awaited<ReturnType<Task>>>;
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}
