import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { PostgresCluster } from '../../src/platform/private-database/postgres-cluster.js';
import { findPostgresInstalls } from '../../src/platform/private-database/postgres-install.js';
import { freePort, Service } from './processes.js';

export async function startPostgres(folder) {
  const [install] = findPostgresInstalls();
  if (!install) throw new Error('This suite needs PostgreSQL 14 or later installed.');
  const socketDir = join(folder, 'socket');
  mkdirSync(socketDir);
  const postgres = new PostgresCluster({
    install,
    directory: join(folder, 'postgres'),
    socketDir,
    password: 'test',
  });
  await postgres.start();
  return postgres;
}

/** Keeps nothing on disk, so a restart is also a flush. */
export async function startRedis(folder) {
  const port = await freePort();
  const logFile = join(folder, 'redis.log');
  const redis = new Service({
    command: 'redis-server',
    args: ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--maxmemory-policy', 'noeviction'],
    cwd: folder,
    logFile,
    failure: () => readFileSync(logFile, 'utf8'),
    async isReady() {
      const probe = connect(port, '127.0.0.1');
      await once(probe, 'connect');
      return probe.destroy();
    },
  });
  await redis.start();
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}
