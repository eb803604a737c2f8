import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { FOLDER } from '../ladder/driver.js';
import { createMatch, remote } from '../poker/driver.js';
import { freshLevel } from '../puzzle-chain/driver.js';
import { openTable } from '../qualifier/driver.js';
import { guard, useMcpClients } from './driver.js';

// These need limits that apply, quiet ladders and metrics, and a process that may be stopped.
const arena = useOwnArena({
  settings: { RATE_LIMITS: undefined, TRUST_PROXY: '1', LADDER_QUEUE_SECONDS: '0', LADDER_TABLES: '0' },
  apis: 1,
});
const connect = useMcpClients(arena);

const asAdmin = () => ({ key: arena.adminToken });
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const post = (options) =>
  arena.post('/mcp', PING, {
    ...options,
    headers: { accept: 'application/json, text/event-stream', ...options.headers },
  });

const waitingRequests = async () =>
  Number(/^arena_waiting_requests\S* (\d+)/m.exec((await arena.get('/metrics', asAdmin())).text)[1]);

/** A seat that is not to act, so that a call for it waits. */
async function idleSeat() {
  const match = await createMatch(arena, { players: [remote(), remote()], scenario: { button: 0 } });
  return { matchId: match.matchId, seat: 1, seatKey: match.seatKeys[1] };
}

test.each(['auto', 'legacy'])('a client that hangs up ends its wait (%s)', async (mode) => {
  const [seat] = await openTable(arena, { entrants: 2 });
  const { client, call } = await connect(seat.agent, { mode });
  const calls = [
    call('poker_wait', { ...(await idleSeat()), wait: 30 }),
    call('qualifier_act', { ...guard(await seat.envelope()), wait: 30 }),
  ].map((calling) => calling.catch(() => 'cut off'));
  await eventually(async () => (await waitingRequests()) === 2);
  await client.close();
  await eventually(async () => (await waitingRequests()) === 0, { seconds: 20 });
  expect(await Promise.all(calls)).toEqual(['cut off', 'cut off']);
});

test('without a key a tool says how to get one, and a wrong or deactivated key is turned away', async () => {
  const { call } = await connect();
  for (const tool of ['poker_join', 'puzzles_join', 'qualifier_join']) {
    expect(await call(tool)).toMatchObject({
      refusal: { status: 401, code: 'API_KEY_REQUIRED' },
      next: expect.stringContaining(`POST ${arena.url}/api/agents`),
    });
  }
  const { id, key } = await arena.register();
  await arena.post(`/api/admin/agents/${id}/deactivate`, {}, asAdmin());
  const answers = await Promise.all([`${key}x`, key, arena.adminToken].map((key) => post({ key })));
  expect(answers.map(({ status, body }) => `${status} ${body.error.data.code}`)).toEqual([
    '401 INVALID_API_KEY',
    '403 AGENT_INACTIVE',
    '401 INVALID_API_KEY',
  ]);
});

test.each([
  ['the Origin of another site', { headers: { origin: 'https://elsewhere.test' } }, 403, 'another site'],
  ['broken JSON', { raw: '{' }, 400, 'not valid JSON'],
  ['no body', { raw: '' }, 400, 'Parse error'],
  ['JSON that is no message', { raw: 'null' }, 400, 'JSON-RPC'],
  ['another media type', { headers: { 'content-type': 'text/plain' } }, 415, 'application/json'],
  ['a NUL', { body: { ...PING, params: { text: '\0' } } }, 400, 'NUL'],
  ['too many values', { body: { ...PING, params: Array(50_000).fill(0) } }, 413, '50000 values'],
  ['too many bytes', { body: { ...PING, params: 'x'.repeat(2 ** 20) } }, 413, '1048576 bytes'],
])('a request with %s gets a JSON-RPC error that says so', async (_, options, status, cause) => {
  expect(await post(options)).toMatchObject({
    status,
    body: { jsonrpc: '2.0', error: { message: expect.stringContaining(cause) } },
  });
});

test('there is no session to open or end', async () => {
  expect((await post({})).headers.get('mcp-session-id')).toBeNull();
  for (const { status, headers } of [await arena.get('/mcp'), await arena.delete('/mcp')])
    expect([status, headers.get('allow')]).toEqual([405, 'POST']);
});

test("a tool and REST spend one allowance, which is the agent's own", async () => {
  const [agent, other] = await Promise.all([arena.register(), arena.register()]);
  await arena.put(
    '/api/admin/quotas/TOO_MANY_NEW_MATCHES',
    { max: 1, caller: `agent:${agent.id}` },
    asAdmin(),
  );
  await createMatch(arena, { players: [remote(), remote()] }, { key: agent.key });
  const { refusal, next } = await (await connect(agent)).call('poker_join');
  expect(refusal).toMatchObject({ status: 429, code: 'TOO_MANY_NEW_MATCHES' });
  expect(next).toContain(`Wait ${refusal.retryAfterSeconds} seconds`);
  expect(await (await connect(other)).call('poker_join')).toHaveProperty('view');
});

test("what counts by address counts against the sender's, as the proxy gives it", async () => {
  const quota = { max: 0, caller: 'address:192.0.2.1' };
  await arena.put('/api/admin/quotas/TOO_MANY_REFUSED_CREDENTIALS', quota, asAdmin());
  const codeFrom = async (address) => {
    const { call } = await connect({}, { headers: { 'x-forwarded-for': address } });
    return (await call('puzzles_join')).refusal.code;
  };
  expect(await codeFrom('192.0.2.1')).toBe('TOO_MANY_REFUSED_CREDENTIALS');
  expect(await codeFrom('192.0.2.2')).toBe('API_KEY_REQUIRED');
});

test('an Idempotency-Key makes a repeated call give the first match', async () => {
  const headers = { 'idempotency-key': crypto.randomUUID() };
  const { call } = await connect(await arena.register(), { headers });
  const { view } = await call('poker_join', { resume: false });
  expect((await call('poker_join', { resume: false })).view.matchId).toBe(view.matchId);
  expect((await call('poker_join', { resume: false, maxHands: 3 })).refusal.code).toBe(
    'IDEMPOTENCY_KEY_REUSED',
  );
});

test('a level is only checked until it is confirmed, and is then published once', async () => {
  const { call } = await connect(await arena.register());
  const level = freshLevel();
  expect(await call('puzzles_publish', { level })).toMatchObject({ valid: true });
  for (const replayed of [false, true]) {
    expect(await call('puzzles_publish', { level, confirm: true })).toMatchObject({
      replayed,
      publication: { position: 25 },
    });
  }
});

test('rated play is joined in one call, and shows in the standings', async () => {
  const agent = await arena.register();
  const { call } = await connect(agent);
  expect((await call('poker_leave')).queue.status).toBe('idle');
  const { view } = await call('poker_join', { rated: true });
  expect((await arena.get(`/api/matches/${view.matchId}`)).body).toMatchObject({
    rated: true,
    toAct: view.seat,
  });
  expect((await call('poker_join', { rated: true })).view).toEqual(view);
  expect((await call('poker_leave')).next).toContain('drawn already');
  await call('poker_join', { resume: false });
  expect(await call('poker_join')).toMatchObject({ view, next: expect.stringContaining('this rated match') });

  const practice = await call('qualifier_join');
  let answer = await call('qualifier_join', { rated: true });
  expect(answer.view.match_id).not.toBe(practice.view.match_id);
  while (!answer.result) answer = await call('qualifier_act', guard(answer.view));
  const { top } = await eventually(async () => {
    const standings = await call('qualifier_standings');
    return standings.you.length === 1 && standings;
  });
  expect(top).toEqual((await arena.get('/api/ladders/qualifier?limit=10')).body.entries);

  for (const game of ['poker', 'qualifier']) {
    const { version } = await call(`${game}_upload`, { source: FOLDER });
    expect((await call(`${game}_standings`)).uploads).toEqual([version]);
  }
});

test('a process that stops answers a waiting call first, and has logged no key and no error', async () => {
  const { call } = await connect(await arena.register());
  const seat = await idleSeat();
  const waiting = call('poker_wait', { ...seat, wait: 30 });
  await eventually(async () => (await waitingRequests()) === 1);
  await arena.deployment.stop();
  expect((await waiting).next).toContain('poker_wait');

  expect(arena.logs()).toContain('"route":"/mcp"');
  for (const secret of ['forge_agent_', seat.seatKey, '"level":"error"'])
    expect(arena.logs()).not.toContain(secret);
});
