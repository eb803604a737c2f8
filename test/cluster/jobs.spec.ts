import { eventually } from '../harness/processes.js';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { freshLevel, PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1, settings: { WORKER_QUEUES: 'level-validation' } });

async function metricSum(url, pattern) {
  const { text } = await arena.get('/metrics', { key: arena.adminToken, url });
  const lines = text.split('\n').filter((line) => pattern.test(line));
  return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

test('a worker takes only its named queues; the rest shows as depth and age until a worker takes it', async () => {
  const [worker] = arena.deployment.workers;
  const match = await createMatch(arena, { players: [bot('call'), bot('random')], maxHands: 20 });
  expect((await (await PuzzlePlayer.join(arena)).publish(freshLevel())).status).toBe(201);

  expect(await match.read()).toMatchObject({ status: 'running', handsPlayed: 0 });
  expect(await metricSum(arena.url, /^arena_queue_depth\{queue="poker/)).toBe(1);
  expect(await metricSum(arena.url, /^arena_queue_oldest_age_seconds\{queue="poker/)).toBeGreaterThan(1);

  // With Redis emptied too, only the sweep can find the match.
  await Promise.all([worker.stop(), arena.deployment.redis.stop()]);
  delete worker.env.WORKER_QUEUES;
  await arena.deployment.redis.start();
  await worker.start();

  expect((await match.ended()).status).toBe('finished');
  await eventually(async () => (await metricSum(arena.url, /^arena_queue_depth\{queue="poker/)) === 0);
  expect(await metricSum(worker.url, /^arena_deadline_lag_seconds_sum\{queue="poker/)).toBeGreaterThan(1);
});

test('a worker serves its probes and metrics, and none of the API', async () => {
  const [{ url }] = arena.deployment.workers;
  expect((await arena.get('/readyz', { url })).body).toEqual({ ok: true, redis: 'up' });
  const { text } = await arena.get('/metrics', { key: arena.adminToken, url });
  expect(text).toContain('arena_job_failures_total{queue="level-validation"} 0');
  expect((await arena.get('/api/chain', { url })).status).toBe(404);
});
