import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ArenaClient } from '../../../harness/arena-client.js';
import { BARE_ENVIRONMENT, scratchFolder } from '../../../harness/deployment.js';
import { freePort, Service } from '../../../harness/processes.js';
import { SETTINGS } from '../fixture.js';

/** A built checkout of the release, on a private database, that can be started with only some of its queues. */
export class ReleasedArena extends ArenaClient {
  folder = scratchFolder();
  private service;

  constructor(
    private readonly checkout,
    private readonly engine,
  ) {
    super();
  }

  async restart({ queues } = {}) {
    await this.stop();
    const url = this.address?.urls[0] ?? `http://127.0.0.1:${await freePort()}`;
    const logFile = join(this.folder, 'arena.log');
    const { LD_PRELOAD, FAKETIME } = process.env;
    this.service = new Service({
      command: process.execPath,
      args: [join(this.checkout, 'dist/src/cli/main.js'), 'serve'],
      env: {
        ...BARE_ENVIRONMENT,
        ...SETTINGS,
        LD_PRELOAD,
        FAKETIME,
        FAKETIME_DONT_FAKE_MONOTONIC: '1',
        PORT: new URL(url).port,
        EMBEDDED_DB: this.engine,
        ADMIN_TOKEN: this.adminToken,
        QUALIFIER_LOBBY_SECONDS: '0.2',
        WEBHOOK_ALLOWED_CIDRS: '127.0.0.0/8',
        WORKER_QUEUES: queues,
      },
      cwd: this.folder,
      logFile,
      failure: () => readFileSync(logFile, 'utf8').slice(-4000),
      isReady: async () => (await fetch(`${url}/api/health`)).ok,
    });
    await this.service.start();
    await this.connect({ urls: [url], folder: this.folder });
  }

  async stop(signal?) {
    await this.service?.stop(signal);
  }
}
