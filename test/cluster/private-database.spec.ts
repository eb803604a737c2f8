import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { openTable } from '../e2e/qualifier/driver.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

async function expectBackAtWork(arena, agent) {
  await eventually(async () => (await arena.get('/readyz')).status === 200);
  expect((await arena.get('/healthz')).status).toBe(200);
  expect((await arena.get('/api/agent', { key: agent.key })).body.agent.name).toBe(agent.name);
  const match = await createMatch(arena, { players: [bot('call'), bot('random')], maxHands: 20 });
  expect((await match.ended()).status).toBe('finished');
}

describe('PGlite', () => {
  const arena = useOwnArena({ topology: 'pglite' });

  /** The arena's writes and flushes during `work`, in the order in which they ended. */
  async function traced(work, ...options) {
    const file = join(arena.deployment.folder, 'trace');
    const { pid } = arena.deployment.apis[0].child;
    const calls = 'trace=write,writev,pwrite64,fsync,fdatasync';
    const strace = spawn('strace', ['-fyz', '-s', '70000', '-e', calls, '-o', file, '-p', pid, ...options]);
    await Promise.race([once(strace.stderr, 'data'), once(strace, 'exit')]);
    try {
      await work();
    } finally {
      strace.kill();
      await once(strace, 'exit');
    }
    return [...readFileSync(file, 'utf8').matchAll(/^\d+ +(\w+)\(\d+<([^>]*)>(.*)$/gm)].map(
      ([, call, path, text]) => ({ isFlush: call.endsWith('sync'), path, text }),
    );
  }

  test('has a move in its log, and the log on the disk, before the move is acknowledged', async () => {
    const [seat] = await openTable(arena);
    const turns = [1, 2, 3, 4, 5];
    const calls = await traced(async () => {
      // Twice, since a page of the log may end inside one.
      for (const turn of turns) await seat.act(turn, { verb: 'guard', diary: `mark${turn} mark${turn}` });
    });
    const answers = calls.flatMap(({ text }, index) => (text.includes('HTTP/1.1 202') ? [index] : []));
    expect(answers).toHaveLength(turns.length);
    for (const turn of turns) {
      const before = calls.slice(0, answers[turn - 1]).filter(({ path }) => path.includes('/pg_wal/'));
      const written = before.findIndex(({ text }) => text.includes(`mark${turn}`));
      expect(written).toBeGreaterThanOrEqual(0);
      expect(before.slice(written).filter(({ isFlush }) => isFlush)[0]?.path).toBe(before[written].path);
    }
  });

  test('flushes the data files and the folders at a checkpoint, before it records the checkpoint', async () => {
    await arena.register();
    const [{ agents }] = await arena.sql(`SELECT pg_relation_filepath('agents') AS agents`);
    const calls = await traced(() => arena.sql('CHECKPOINT'));
    const recorded = calls.findIndex(({ path }) => path.endsWith('/pg_control'));
    const flushed = (some) =>
      some.filter(({ isFlush }) => isFlush).map(({ path }) => path.split('/pglite/')[1]);
    expect(flushed(calls.slice(0, recorded))).toEqual(expect.arrayContaining([agents, 'pg_xact']));
    expect(flushed(calls.slice(recorded))).toContain('global/pg_control');
  });

  test('acknowledges nothing while the disk fails, and comes back by itself', async () => {
    const agent = await arena.register();
    const register = async () => expect((await arena.post('/api/agents', { name: 'lost' })).status).toBe(503);
    await traced(register, '-e', 'inject=fsync:error=EIO');
    await expectBackAtWork(arena, agent);
    expect(arena.logs()).toMatch(/EIO.*the private database ended/);
  });
});

describe('the private PostgreSQL', () => {
  const arena = useOwnArena({ topology: 'single', settings: { EMBEDDED_DB: 'postgres' } });
  const inData = (...path) => join(arena.deployment.folder, '.data', ...path);
  const serverPid = () => parseInt(readFileSync(inData('postgres', 'postmaster.pid'), 'utf8'));

  test('comes back by itself after kill -9, with its data and its queues', async () => {
    const agent = await arena.register();
    process.kill(serverPid(), 'SIGKILL');
    await eventually(() => arena.logs().includes('the private database is back'));
    await expectBackAtWork(arena, agent);
  });

  test('fails both probes while it cannot come back, and never starts empty in the place of lost data', async () => {
    const agent = await arena.register();
    const pid = serverPid();
    renameSync(inData('postgres'), inData('elsewhere'));
    process.kill(pid, 'SIGQUIT');
    await eventually(async () => (await arena.get('/healthz')).status === 503);
    expect((await arena.get('/readyz')).status).toBe(503);
    renameSync(inData('elsewhere'), inData('postgres'));
    await expectBackAtWork(arena, agent);
  });
});
