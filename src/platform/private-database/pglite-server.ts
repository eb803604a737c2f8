import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** PGlite behind its socket server, on a thread of its own so that a query never stalls the event loop. */
export class PgliteServer {
  url = '';
  private thread: Worker | undefined;

  constructor(private readonly place: { directory: string; socketDir: string }) {}

  async start(): Promise<void> {
    this.thread = new Worker(new URL('./pglite.thread.js', import.meta.url), { workerData: this.place });
    [this.url] = (await once(this.thread, 'message')) as [string];
  }

  async stop(): Promise<void> {
    if (!this.thread) return;
    this.thread.postMessage('stop');
    await once(this.thread, 'exit');
  }
}
