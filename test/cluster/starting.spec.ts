import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import pg from 'pg';
import { MIGRATIONS } from '../../src/migrations/index.js';
import { runArena } from '../harness/command.js';
import { ARENA_COMMAND, scratchFolder } from '../harness/deployment.js';
import { startPostgres } from '../harness/outside-services.js';
import { eventually, freePort } from '../harness/processes.js';

const cwd = scratchFolder();
let postgres, database;

beforeAll(async () => {
  postgres = await startPostgres(cwd);
  database = new pg.Client(postgres.url);
  await database.connect();
});

afterAll(async () => {
  await database.end();
  await postgres.stop();
  rmSync(cwd, { recursive: true });
});

test('five pods that start at once apply each migration once', async () => {
  // An uncommitted table of the same name holds all five at the gate, however slowly they load.
  await database.query('BEGIN; CREATE TABLE schema_migrations ()');
  const pods = Array.from({ length: 5 }, () =>
    runArena(['migrate'], { cwd, env: { DATABASE_URL: postgres.url } }),
  );
  await eventually(
    async () => (await database.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount === 5,
  );
  await database.query('ROLLBACK');

  expect((await Promise.all(pods)).map(({ status, stderr }) => [status, stderr])).toEqual(
    Array(5).fill([0, '']),
  );
  const { rows } = await database.query('SELECT name FROM schema_migrations ORDER BY id');
  expect(rows.map(({ name }) => name)).toEqual(MIGRATIONS.map(({ name }) => name));
});

test('a pod that waits for a migration still stops when it is told to', async () => {
  await database.query('BEGIN; LOCK schema_migrations');
  const env = { DATABASE_URL: postgres.url, PORT: String(await freePort()) };
  const pod = spawn(process.execPath, [ARENA_COMMAND, 'serve'], { cwd, env, stdio: 'ignore' });
  try {
    await eventually(async () => (await database.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount);
    pod.kill('SIGTERM');
    await eventually(() => pod.exitCode === 0);
  } finally {
    await database.query('ROLLBACK');
  }
});

test('a database that does not answer stops the start with the name of its setting, and no password', async () => {
  const DATABASE_URL = `postgresql://arena:hunter2@127.0.0.1:${await freePort()}/arena`;
  const { status, stderr } = await runArena(['migrate'], { cwd, env: { DATABASE_URL } });
  expect(status).toBe(1);
  expect(stderr).toContain('Cannot connect to the database (DATABASE_URL)');
  expect(stderr).not.toContain('hunter2');
});

test('a user who may not create tables is told so in one line', async () => {
  await database.query(`CREATE USER guest PASSWORD 'guest'; REVOKE CREATE ON SCHEMA public FROM public`);
  const DATABASE_URL = postgres.url.replace(/\/\/.*@/, '//guest:guest@');
  const { status, stderr } = await runArena(['migrate'], { cwd, env: { DATABASE_URL } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot migrate the database \(DATABASE_URL\): permission denied.*\n$/);
});

test.each([
  ['--queues tea', /names "tea", which is not a queue\. There are: [\w-]+, /],
  ['--queues ,', /must name a queue/],
  ['--queues poker-clock --role api', /runs no jobs/],
])('serve %s is refused, with the reason', async (options, reason) => {
  const env = { DATABASE_URL: postgres.url, PORT: String(await freePort()) };
  const { status, stderr } = await runArena(['serve', ...options.split(' ')], { cwd, env });
  expect(status).toBe(1);
  expect(stderr).toMatch(reason);
});
