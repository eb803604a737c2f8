import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { SetupError } from '../config/setup-error.js';
import { log } from '../logging/log.js';
import type { DatabaseServer } from './database-server.js';
import { flushTree, putInPlace } from './flush.js';

/** PGlite has no process that takes checkpoints, so its log, and a recovery from it, would grow without end. */
const CHECKPOINT_EVERY_MS = 60_000;

export type PgliteTask =
  | { task: 'create'; directory: string }
  | { task: 'serve'; directory: string; listenOn: { path: string } | { host: string; port: number } };

/** What the thread reports: where it listens, once it does, or why it is about to end. */
export type PgliteNews = { address: string } | { failure: string };

/** PGlite behind its socket server, on a thread of its own so that a query never stalls the event loop. */
export class PgliteServer implements DatabaseServer {
  private port = 0;
  private thread: Worker | undefined;

  constructor(private readonly place: { directory: string; socketDir: string }) {}

  get url(): string {
    return process.platform === 'win32'
      ? `postgresql://postgres@127.0.0.1:${this.port}/postgres?sslmode=disable`
      : `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(this.place.socketDir)}`;
  }

  async create(): Promise<void> {
    const draft = `${this.place.directory}.new`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { mode: 0o700 });
    await once(startThread({ task: 'create', directory: draft }), 'exit');
    flushTree(draft);
    putInPlace(draft, this.place.directory);
  }

  async start(onEnd?: (cause: unknown) => void): Promise<void> {
    const { directory, socketDir } = this.place;
    // PGlite would make an empty database in the place of a lost one.
    if (!existsSync(join(directory, 'PG_VERSION'))) throw new SetupError(`${directory} holds no database.`);
    const path = join(socketDir, '.s.PGSQL.5432');
    rmSync(path, { force: true });
    // PGlite asks for no password: a socket in a private folder keeps other users out. Windows has no such sockets.
    const listenOn = process.platform === 'win32' ? { host: '127.0.0.1', port: this.port } : { path };
    const thread = startThread({ task: 'serve', directory, listenOn });

    let cause = 'its thread ended';
    const ended = new Promise((resolve) => thread.once('exit', resolve));
    thread.on('error', (error) => (cause = error.message));
    const address = await new Promise<string>((resolve, reject) => {
      thread.on('message', (news: PgliteNews) => {
        if ('failure' in news) cause = news.failure;
        else resolve(news.address);
      });
      void ended.then(() => reject(new SetupError(`PGlite did not start in ${directory}: ${cause}`)));
    });
    if ('port' in listenOn) this.port = Number(address.split(':').at(-1));

    this.thread = thread;
    const checkpoints = setInterval(() => {
      this.checkpoint().catch((error: unknown) => log.warn({ err: error }, 'PGlite took no checkpoint'));
    }, CHECKPOINT_EVERY_MS);
    void ended.then(() => {
      clearInterval(checkpoints);
      this.thread = undefined;
      onEnd?.(cause);
    });
  }

  async stop(): Promise<void> {
    if (!this.thread) return;
    this.thread.postMessage('stop');
    await once(this.thread, 'exit');
  }

  // Through the socket, where it waits for the transaction under way.
  private async checkpoint(): Promise<void> {
    const client = new pg.Client(this.url).on('error', () => undefined);
    await client.connect();
    await client.query('CHECKPOINT').finally(() => client.end());
  }
}

function startThread(task: PgliteTask): Worker {
  return new Worker(new URL('./pglite.thread.js', import.meta.url), { workerData: task });
}
