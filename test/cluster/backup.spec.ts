import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bot, createMatch, remote } from '../e2e/poker/driver.js';
import { PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { openTable } from '../e2e/qualifier/driver.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1 });

const run = (program, ...args) => execFileSync(program, args);

test('a dump of a running arena, restored to an empty database, carries on with the same keys and games', async () => {
  const { deployment } = arena;
  const match = await createMatch(arena, { players: [remote(), bot('call')], maxHands: 2 });
  await match.play(0, { moves: 2 });
  const player = await PuzzlePlayer.join(arena);
  const session = await player.open();
  const [seat] = await openTable(arena);
  const envelope = await seat.reach(1);

  const dump = join(deployment.folder, 'arena.dump');
  run('pg_dump', '--format=custom', '--exclude-schema=bullmq', '--file', dump, deployment.postgres.url);
  const tooLate = await arena.register();

  await deployment.stop();
  await deployment.redis.stop();
  await arena.sql('CREATE DATABASE restored');
  const restoredUrl = deployment.postgres.url.replace('/postgres?', '/restored?');
  run('pg_restore', '--no-owner', '--exit-on-error', '--dbname', restoredUrl, dump);
  for (const { env } of deployment.processes) env.DATABASE_URL = restoredUrl;
  await deployment.redis.start();
  await deployment.start();

  expect((await arena.get('/api/agent', { key: tooLate.key })).status).toBe(401);
  await match.play(0);
  expect(await match.ended()).toMatchObject({ status: 'finished', handsPlayed: 2 });
  expect(await player.solve(session)).toMatchObject({ correct: true });
  expect(await seat.envelope()).toEqual(envelope);
  await seat.act(1);
  expect((await seat.reach(2)).turn).toBe(2);
});
