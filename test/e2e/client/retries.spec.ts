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

test('a request with an Idempotency-Key is repeated when its answer is lost, and takes effect once', async () => {
  const headers = { 'Idempotency-Key': crypto.randomUUID() };
  const registering = await clientMeeting(['lose-answer']);
  const { data } = await registering.client.POST('/api/agents', { body: { name: uniqueName() }, headers });
  expect((await arena.get('/api/agent', { key: data.apiKey })).status).toBe(200);

  const match = await createMatch(arena, { players: [remote(), remote()] });
  const { client, proxy } = await clientMeeting(['lose-answer']);
  const body = { seatKey: match.seatKeys[0], action: 'fold' };
  await client.POST('/api/matches/{id}/act', { params: { path: { id: match.matchId } }, body, headers });
  expect(proxy.requests.map(({ status }) => status)).toEqual([200, 200]);
  expect((await match.read()).version).toBe(1);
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
