import { rmSync } from 'node:fs';
import pg from 'pg';
import { connect, servingOptions } from '../../src/platform/database/data-source.js';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { openTable } from '../e2e/qualifier/driver.js';
import { useReceivers } from '../e2e/qualifier/receiver.js';
import { runArena } from '../harness/command.js';
import { scratchFolder } from '../harness/deployment.js';
import { startPgBouncer, startPostgres, startRedis } from '../harness/outside-services.js';
import { eventually, freePort } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const folder = scratchFolder();
const startReceiver = useReceivers();
const poolers = {};
let postgres, redis;

async function ask(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(folder), startRedis(folder)]);
  for (const mode of ['session', 'transaction']) poolers[mode] = await startPgBouncer(folder, postgres, mode);
});

afterAll(async () => {
  await Promise.all([...Object.values(poolers), redis].map((service) => service.stop()));
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

function useArenaBehind(mode, usesRedis) {
  return useOwnArena(async () => {
    const database = `${mode}_${usesRedis}`;
    await ask(postgres.url, `CREATE DATABASE ${database}`);
    const REDIS_URL = usesRedis ? redis.url : undefined;
    return { topology: 'single', settings: { DATABASE_URL: poolers[mode].urlOf(database), REDIS_URL } };
  });
}

/** More requests at once than there are connections, and jobs that are due now and later. */
async function expectAllToWork(arena) {
  const agents = await Promise.all(Array.from({ length: 40 }, () => arena.register()));
  const found = await Promise.all(agents.map(({ key }) => arena.get('/api/agent', { key })));
  expect(found.map(({ body }) => body.agent.name)).toEqual(agents.map(({ name }) => name));

  const { url, calls } = await startReceiver();
  const [seat] = await openTable(arena, { webhook_url: url, turn_deadline_seconds: 1 });
  const match = await createMatch(arena, { players: [bot('call'), bot('random')], maxHands: 20 });
  expect((await match.ended()).status).toBe('finished');
  await eventually(() => calls.some(({ body }) => JSON.parse(body).turn > 1));
  await seat.abort();
  expect(arena.logs()).not.toMatch(/Warning|"level":"error"/);
}

describe.each([
  ['session', false],
  ['session', true],
  ['transaction', true],
])('behind PgBouncer in %s mode, with Redis: %s', (mode, usesRedis) => {
  const arena = useArenaBehind(mode, usesRedis);
  test('requests and jobs work', () => expectAllToWork(arena));
});

describe('behind PgBouncer in transaction mode, without Redis', () => {
  const arena = useArenaBehind('transaction', false);
  const first = () => arena.deployment.apis[0];

  test('requests and jobs work', () => expectAllToWork(arena));

  test('a transaction has its limits, and other programs inherit no setting', async () => {
    const { DATABASE_URL } = first().env;
    const settings = `SELECT current_setting('lock_timeout') AS lock, current_setting('search_path') AS path,
      current_setting('synchronous_commit') AS flush FROM pg_sleep(0.1)`;
    const usual = { lock: '0', path: '"$user", public', flush: 'on' };
    const pool = await connect(servingOptions(await DatabaseAddress.find(DATABASE_URL), 2));
    const inside = await pool.transaction((transaction) => transaction.query(settings));
    await pool.destroy();
    expect(inside).toEqual([{ ...usual, lock: '15s' }]);
    const others = await Promise.all(Array.from({ length: 20 }, () => ask(DATABASE_URL, settings)));
    expect(others.flat()).toEqual(Array(20).fill(usual));
  });

  test('a second process is refused, with Redis or without, and the first goes on', async () => {
    const seconds = [undefined, redis.url].map(async (REDIS_URL) => {
      const env = { ...first().env, PORT: String(await freePort()), REDIS_URL };
      return runArena(['serve'], { cwd: folder, env });
    });
    for (const { status, stderr } of await Promise.all(seconds)) {
      expect(status).toBe(1);
      expect(stderr).toMatch(/^Another arena process is using this database.*REDIS_URL/);
    }
    expect((await arena.get('/readyz')).status).toBe(200);
  });

  test('a start right after kill -9 is not refused', async () => {
    await arena.deployment.restart('SIGKILL');
    expect((await arena.get('/readyz')).status).toBe(200);
  });

  test('a process whose place was taken while it was silent stops', async () => {
    const { child, env } = first();
    await ask(env.DATABASE_URL, 'UPDATE arena_processes SET id = gen_random_uuid()');
    await eventually(async () => {
      await ask(env.DATABASE_URL, 'UPDATE arena_processes SET seen_at = now()');
      return child.exitCode !== null;
    });
    expect(child.exitCode).toBe(1);
    expect(arena.logs()).toContain('Another arena process is using this database');
  });
});

describe('with options in the URL, and no Redis', () => {
  const arena = useOwnArena(async () => {
    await ask(postgres.url, 'CREATE SCHEMA own');
    const DATABASE_URL = `${postgres.url}&options=-c%20search_path%3Down`;
    return { topology: 'single', settings: { DATABASE_URL } };
  });

  test('requests and jobs work, in the schema that the options name', async () => {
    await expectAllToWork(arena);
    const schemas = `SELECT schemaname FROM pg_tables WHERE tablename IN ('agents', 'job') ORDER BY 1`;
    expect(await ask(postgres.url, schemas)).toEqual([{ schemaname: 'bullmq_own' }, { schemaname: 'own' }]);
  });
});
