import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres, startRedis } from './outside-services.js';
import { freePort, Service } from './processes.js';

export const ARENA_COMMAND = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

const TEST_SETTINGS = {
  ADMIN_TOKEN: 'test-admin-token',
  RATE_LIMITS: 'off',
  QUALIFIER_LOBBY_SECONDS: '0.2',
  WEBHOOK_ALLOWED_CIDRS: '127.0.0.0/8',
};

/** Only what a program needs to run, so that the developer's own settings never reach a test. */
export const BARE_ENVIRONMENT = {
  PATH: process.env.PATH,
  TMPDIR: tmpdir(),
  SYSTEMROOT: process.env.SYSTEMROOT,
  NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arena-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

/**
 * The built arena as real processes in a scratch folder. `single` and `pglite` are one process on a private
 * database. `cluster` is API and worker processes on PostgreSQL and Redis.
 */
export class Deployment {
  folder = scratchFolder();
  logFile = join(this.folder, 'arena.log');
  apis = [];
  workers = [];
  postgres;
  redis;

  static async start({
    settings = {},
    topology = process.env.ARENA_TOPOLOGY ?? 'single',
    apis = 2,
    workers = 1,
  } = {}) {
    const deployment = new Deployment();
    try {
      await deployment.lay({ ...TEST_SETTINGS, ...settings }, topology, apis, workers);
      await deployment.start();
    } catch (error) {
      await deployment.remove();
      throw error;
    }
    return deployment;
  }

  /** All that a client in another process needs. */
  get address() {
    return {
      urls: this.apis.map((api) => api.url),
      folder: this.folder,
      databaseUrl: this.postgres?.url,
    };
  }

  get processes() {
    return [...new Set([...this.apis, ...this.workers])];
  }

  async start() {
    await Promise.all(this.processes.map((arena) => arena.start()));
  }

  async stop(signal = 'SIGTERM') {
    await Promise.all(this.processes.map((arena) => arena.stop(signal)));
  }

  async restart(signal = 'SIGTERM') {
    await this.stop(signal);
    await this.start();
  }

  async remove() {
    await this.stop();
    await Promise.all([this.postgres?.stop(), this.redis?.stop()]);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  private async lay(settings, topology, apis, workers) {
    if (topology !== 'cluster') {
      const EMBEDDED_DB = topology === 'pglite' ? 'pglite' : undefined;
      this.apis = this.workers = [await this.arena('all', { EMBEDDED_DB, ...settings })];
      return;
    }
    this.postgres = await startPostgres(this.folder);
    this.redis = await startRedis(this.folder);
    const shared = { DATABASE_URL: this.postgres.url, REDIS_URL: this.redis.url, ...settings };
    while (this.apis.length < apis) {
      this.apis.push(await this.arena('api', { PUBLIC_URL: this.apis[0]?.url, ...shared }));
    }
    while (this.workers.length < workers) this.workers.push(await this.arena('worker', shared));
  }

  private async arena(role, settings) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    // A test that turns on a sign-in provider and forgets its stand-in must not reach the real one.
    const providers = { GOOGLE_ISSUER: url, GITHUB_URL: url, GITHUB_API_URL: url };
    // Tests may change `env` between a stop and a start.
    const env = { ...BARE_ENVIRONMENT, PORT: String(port), ...providers, ...settings };
    const service = new Service({
      command: process.execPath,
      args: [ARENA_COMMAND, 'serve', '--role', role],
      env,
      cwd: this.folder,
      logFile: this.logFile,
      failure: () => readFileSync(this.logFile, 'utf8').slice(-4000),
      isReady: async () => (await fetch(`${url}/api/health`)).ok,
    });
    return Object.assign(service, { url, env });
  }
}
