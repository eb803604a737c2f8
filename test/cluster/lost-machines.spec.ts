import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseOutage } from '../../src/platform/database/database-errors.js';
import { useDatabase } from './use-database.js';

const openPod = useDatabase();

const failureOf = (work) => work.then(() => undefined).catch((error) => error);

// Each waits out a real limit, so they wait together.
test.concurrent('a connection whose server falls silent fails as an outage, and is replaced', async () => {
  const { sql } = await openPod(1);
  const { pid } = await sql.first('SELECT pg_backend_pid() AS pid');
  process.kill(pid, 'SIGSTOP');
  try {
    const failure = await Promise.race([
      failureOf(sql.rows('SELECT 1')),
      sleep(40_000, null, { ref: false }),
    ]);
    expect(isDatabaseOutage(failure)).toBe(true);
    expect(await sql.first('SELECT 1 AS one')).toEqual({ one: 1 });
  } finally {
    process.kill(pid, 'SIGCONT');
  }
});

test.concurrent('a pod that falls silent in a transaction loses its locks, and cannot commit', async () => {
  const [lost, other] = await Promise.all([openPod(), openPod()]);
  const commit = lost.dataSource.transaction(async (transaction) => {
    await transaction.query('SELECT pg_advisory_xact_lock(1)');
    await sleep(5000);
    await other.sql.rows('SELECT pg_advisory_xact_lock(1)').catch(() => undefined);
  });
  expect(isDatabaseOutage(await failureOf(commit))).toBe(true);
  expect(await other.sql.first('SELECT pg_try_advisory_xact_lock(1) AS free')).toEqual({ free: true });
});

test.concurrent(
  'a wait for a lock that is never freed fails as an outage, and leaves no waiter',
  async () => {
    const [holder, waiter] = await Promise.all([openPod(1), openPod()]);
    await holder.sql.rows('SELECT pg_advisory_lock(2)');
    const keepingOpen = setInterval(() => holder.sql.rows('SELECT 1'), 1000);
    const failure = await failureOf(waiter.sql.rows('SELECT pg_advisory_xact_lock(2)'));
    clearInterval(keepingOpen);
    expect(isDatabaseOutage(failure)).toBe(true);
    expect(await waiter.sql.rows('SELECT FROM pg_locks WHERE objid = 2 AND NOT granted')).toEqual([]);
  },
);
