import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { PostgresCluster } from '../../src/platform/private-database/postgres-cluster.js';
import {
  findPostgresInstalls,
  postgresAccount,
} from '../../src/platform/private-database/postgres-install.js';
import { freePort, Service } from './processes.js';

/** `configure` is given the data directory before the first start. */
export async function startPostgres(folder, configure?, tcp?) {
  const [install] = findPostgresInstalls();
  if (!install) throw new Error('This suite needs PostgreSQL 14 or later installed.');
  const socketDir = join(folder, 'socket');
  mkdirSync(socketDir);
  const postgres = new PostgresCluster({
    install,
    directory: join(folder, 'postgres'),
    socketDir,
    password: 'test',
    tcp,
  });
  await postgres.create();
  configure?.(join(folder, 'postgres'));
  await postgres.start();
  return Object.assign(postgres, { socketDir });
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
    isReady: () => isListening(port),
  });
  await redis.start();
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

/** PgBouncer with its default settings, in front of a server from `startPostgres`. */
export async function startPgBouncer(folder, postgres, poolMode) {
  const port = await freePort();
  const [configFile, usersFile, logFile] = ['ini', 'users', 'log'].map((ending) =>
    join(folder, `pgbouncer-${port}.${ending}`),
  );
  writeFileSync(usersFile, '"arena" "test"\n');
  const settings = { listen_addr: '127.0.0.1', listen_port: port, unix_socket_dir: '', auth_file: usersFile };
  const lines = Object.entries({ ...settings, pool_mode: poolMode }).map((pair) => pair.join(' = '));
  writeFileSync(
    configFile,
    `[databases]\n* = host=${postgres.socketDir}\n[pgbouncer]\n${lines.join('\n')}\n`,
  );
  const pooler = new Service({
    command: 'pgbouncer',
    args: [configFile],
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    account: postgresAccount(),
    cwd: folder,
    logFile,
    failure: () => readFileSync(logFile, 'utf8'),
    isReady: () => isListening(port),
  });
  await pooler.start();
  return Object.assign(pooler, {
    urlOf: (database) => `postgresql://arena:test@127.0.0.1:${port}/${database}`,
  });
}

async function isListening(port) {
  const probe = connect(port, '127.0.0.1');
  await once(probe, 'connect');
  return probe.destroy();
}
