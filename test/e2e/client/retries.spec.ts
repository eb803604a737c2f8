import { createArenaClient } from '#libs/client';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from '../poker/driver.js';
import { useFlakyProxies } from './flaky-proxy.js';

const arena = useSharedArena();
const flakyProxy = useFlakyProxies(arena);

/** A client whose first requests meet these mishaps. */
async function clientMeeting(mishaps, options = {}) {
  const proxy = await flakyProxy(() => mishaps.shift());
  return { proxy, client: createArenaClient({ url: proxy.url, ...options }) };
}

const register = (client) => client.POST('/api/agents', { body: { name: uniqueName() } });

test('a request that was turned away is sent again, no sooner than Retry-After', async () => {
  const onRetry = jest.fn();
  const { client, proxy } = await clientMeeting([429], { onRetry });
  proxy.retryAfter = 1;
  expect((await register(client)).response.status).toBe(201);
  expect(proxy.requests[1].at - proxy.requests[0].at).toBeGreaterThanOrEqual(1000);
  expect(onRetry.mock.calls).toMatchObject([
    [{ method: 'POST', path: '/api/agents', reason: expect.stringContaining('429') }],
  ]);
});

test('a Retry-After beyond retrySeconds gives the refusal to the caller', async () => {
  const { client, proxy } = await clientMeeting([503]);
  proxy.retryAfter = 3600;
  expect(await client.GET('/api/chain')).toMatchObject({ error: 'Not now.', response: { status: 503 } });
});

test('a connection that keeps failing is given up after retrySeconds', async () => {
  const { client, proxy } = await clientMeeting(Array(100).fill('lose-request'), { retrySeconds: 0.5 });
  await expect(client.GET('/api/chain')).rejects.toThrow('fetch failed');
  expect(proxy.requests.length).toBeGreaterThan(1);
});

test('an answer that never comes is asked for again', async () => {
  const { client, proxy } = await clientMeeting(['silence'], { timeoutSeconds: 1 });
  expect((await client.GET('/api/chain')).data.chain.firstPosition).toBe(1);
  expect(proxy.requests.length).toBeGreaterThan(1);
});

test('a request that could take effect twice is not repeated when its answer is lost', async () => {
  const { client, proxy } = await clientMeeting(['lose-answer', 'bad-gateway', 503, 'lose-answer']);
  await expect(register(client)).rejects.toThrow('fetch failed');
  expect((await register(client)).response.status).toBe(502);
  expect((await register(client)).response.status).toBe(503);

  const { matchId, seatKeys } = await createMatch(arena, { players: [remote(), bot('call')] });
  const withoutVersion = {
    params: { path: { id: matchId } },
    body: { seatKey: seatKeys[0], action: 'fold' },
  };
  await expect(client.POST('/api/matches/{id}/act', withoutVersion)).rejects.toThrow('fetch failed');
  expect(proxy.requests.map(({ status }) => status)).toEqual([201, 201, undefined, 200]);
});

test('an Idempotency-Key has a request repeated only where the arena remembers the key', async () => {
  const { paths } = (await arena.get('/api/openapi.json')).body;
  const changes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([method]) => method !== 'get')
      .map(([method, { parameters = [] }]) => ({
        route: `${method} ${path}`,
        isKeyed: parameters.some(({ name }) => name === 'Idempotency-Key'),
      })),
  );
  const proxy = await flakyProxy(() => 503);
  async function isRepeated(route) {
    const [method, path] = route.split(' ');
    const stop = new AbortController();
    const client = createArenaClient({ url: proxy.url, onRetry: () => stop.abort() });
    const request = { headers: { 'Idempotency-Key': 'the-same-key' }, signal: stop.signal };
    await client.request(method, path.replace(/\{\w+\}/g, '1'), request).catch(() => undefined);
    return stop.signal.aborted;
  }
  const repeated = [];
  for (const { route } of changes) if (await isRepeated(route)) repeated.push(route);

  expect(repeated.sort()).toEqual(
    [
      ...changes.filter(({ isKeyed }) => isKeyed).map(({ route }) => route),
      'post /api/sessions/{sessionId}/query',
      'post /api/sessions/{sessionId}/submit',
      'post /v1/matches/{matchId}/actions',
      'post /api/ladders/poker/queue',
      'delete /api/ladders/poker/queue',
    ].sort(),
  );
});

test("a pause is explained in the arena's own words", async () => {
  const stop = new AbortController();
  const client = createArenaClient({
    url: arena.url,
    retrySeconds: Infinity,
    onRetry: ({ reason }) => stop.abort(new Error(reason)),
  });
  const { error } = (await arena.get('/api/auth/github')).body;
  await expect(client.GET('/api/auth/github', { signal: stop.signal })).rejects.toThrow(error);
});

test('an abort ends a pause', async () => {
  const stop = new AbortController();
  const { client, proxy } = await clientMeeting([429], {
    onRetry: () => setImmediate(() => stop.abort(new Error('Enough.'))),
  });
  proxy.retryAfter = 200;
  await expect(client.GET('/api/chain', { signal: stop.signal })).rejects.toThrow('Enough.');
});
