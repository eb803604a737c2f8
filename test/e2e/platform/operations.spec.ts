import { randomUUID } from 'node:crypto';
import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';

const arena = useSharedArena();

test('the probes answer without credentials', async () => {
  expect((await arena.get('/healthz')).body).toEqual({ ok: true });
  const redis = process.env.ARENA_TOPOLOGY === 'cluster' ? 'up' : 'unused';
  expect((await arena.get('/readyz')).body).toEqual({ ok: true, redis });
});

test('metrics are kept from the public and from agents', async () => {
  expect((await arena.get('/metrics')).status).toBe(401);
  expect((await arena.get('/metrics', { key: (await arena.register()).key })).status).toBe(401);
});

test('metrics count requests by route pattern, and give the depth and age of every queue', async () => {
  const url = arena.url;
  const matchId = randomUUID();
  await arena.get(`/api/matches/${matchId}`, { url });
  const { text } = await arena.get('/metrics', { key: arena.adminToken, url });
  expect(text).toMatch(
    /^arena_http_request_duration_seconds_count\{.*"\/api\/matches\/:\w+",status="404"\} [1-9]/m,
  );
  expect(text).not.toContain(matchId);
  expect(text).toMatch(/^arena_queue_depth\{queue="[\w-]+"\} \d+$/m);
  expect(text).toMatch(/^arena_queue_oldest_age_seconds\{queue="[\w-]+"\} [\d.]+$/m);
});

test("a request's id is sent back and logged, and one that is not an id is replaced", async () => {
  const idFor = async (given) =>
    (await arena.get('/api/agent', { headers: { 'x-request-id': given } })).headers.get('x-request-id');
  const id = randomUUID();
  expect(await idFor(id)).toBe(id);
  await eventually(() => arena.logs().includes(`"requestId":"${id}"`));
  expect(await idFor('<script>')).toMatch(/^[\da-f-]{36}$/);
});
