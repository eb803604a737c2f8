import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { joinLobby, openTable } from './driver.js';
import { useReceivers } from './receiver.js';

const arena = useOwnArena({
  settings: {
    RATE_LIMITS: 'on',
    QUALIFIER_LOBBY_SECONDS: '600',
    QUALIFIER_TURN_SECONDS: '300.5',
    QUALIFIER_MAX_LIVE_MATCHES: '12',
    WEBHOOK_ALLOWED_CIDRS: '',
    RETENTION_DAYS: '1',
  },
});
const startReceiver = useReceivers();
const asAdmin = { key: arena.adminToken };

const join = (agent, body?, headers?) => arena.post('/v1/matches', body, { key: agent.key, headers });
const register = (count) => Promise.all(Array.from({ length: count }, () => arena.register()));

let daily, hasty, overridesHaveSpread;
beforeAll(async () => {
  [daily, hasty] = await register(2);
  await arena.sql(
    `INSERT INTO quota_overrides VALUES ('QUALIFIER_DAILY_MATCHES', $1, 2), ('QUALIFIER_REQUEST_RATE', $2, 6)`,
    [`agent:${daily.id}`, `agent:${hasty.id}`],
  );
  // Each process reads the overrides every two seconds. Other tests run meanwhile.
  overridesHaveSpread = sleep(3000);
});

afterEach(async () => {
  for (const { id } of await arena.sql('SELECT id FROM qualifier_matches WHERE ended_at IS NULL')) {
    await arena.post(`/api/admin/qualifier/matches/${id}/abort`, undefined, asAdmin);
  }
});

describe('the lobby', () => {
  it('holds an entrant at turn 0 until its time is up, then fills with the house', async () => {
    const agent = await arena.register();
    const seat = await joinLobby(arena, agent);
    const waiting = await seat.poll();
    expect(waiting.body).toMatchObject({ turn: 0, phase: 'resolving', contestant_id: seat.contestant });
    expect(await seat.act(0)).toMatchObject({ status: 409, body: { code: 'MATCH_NOT_STARTED' } });
    await joinLobby(arena, await arena.register());
    expect((await seat.poll()).text).toBe(waiting.text);

    await seat.closeTurnIn(0);
    expect((await seat.reach(1)).observation.standing).toHaveLength(8);
    expect((await arena.get(`/v1/matches/${seat.matchId}`)).body).toMatchObject({
      status: 'running',
      rated: true,
    });
  });

  it('starts a match as soon as it is full, however many join at once', async () => {
    const seats = await Promise.all((await register(17)).map((agent) => joinLobby(arena, agent)));
    const ids = [...new Set(seats.map(({ matchId }) => matchId))];
    const matches = ids
      .map((id) => seats.filter(({ matchId }) => matchId === id))
      .sort((a, b) => b.length - a.length);
    expect(matches.map((match) => new Set(match.map(({ contestant }) => contestant)).size)).toEqual([
      8, 8, 1,
    ]);
    expect((await matches[0][0].envelope()).phase).toBe('awaiting_action');
  });

  it('draws the seat, and gives an agent or an owner one seat in a match', async () => {
    const [first, sibling] = await register(2);
    const owner = randomUUID();
    await arena.sql('INSERT INTO people (id, created_at) VALUES ($1, now())', [owner]);
    await arena.sql('UPDATE agents SET owner_id = $1 WHERE id = ANY($2)', [owner, [first.id, sibling.id]]);
    const seats = [];
    for (let round = 0; round < 5; round++)
      seats.push(await joinLobby(arena, first), await joinLobby(arena, sibling));
    expect(new Set(seats.map(({ matchId }) => matchId)).size).toBe(10);
    expect(new Set(seats.map(({ contestant }) => contestant)).size).toBeGreaterThan(1);
  });

  it('gives the same seat again for the same Idempotency-Key', async () => {
    const agent = await arena.register();
    const headers = { 'idempotency-key': randomUUID() };
    const [first, second] = await Promise.all([
      join(agent, undefined, headers),
      join(agent, undefined, headers),
    ]);
    expect(first.body).toMatchObject({ league: 'qualifier', turn_deadline_seconds: 300.5, broadcast: false });
    expect([second.status, second.text]).toEqual([201, first.text]);
    expect((await join(agent, { agent_label: 'Other' }, headers)).status).toBe(409);
    expect((await arena.get('/api/qualifier/seats', { key: agent.key })).body.seats).toHaveLength(1);
  });

  it('refuses a long label, and a webhook to a private address', async () => {
    const agent = await arena.register();
    expect((await join(agent, { agent_label: 'a'.repeat(33) })).body.message).toContain('at most 32');
    const { status, body } = await join(agent, { webhook_url: (await startReceiver()).url });
    expect([status, body.code, body.message]).toEqual([
      400,
      'INVALID_WEBHOOK_URL',
      expect.stringContaining('not public'),
    ]);
  });
});

describe('the 503', () => {
  it('comes while an admin has closed the door, and matches go on', async () => {
    const [seat] = await openTable(arena);
    await arena.put('/api/admin/qualifier/door', { open: false }, asAdmin);
    const refused = await join(seat.agent);
    const states = [
      (await arena.get('/api/admin/qualifier/door', asAdmin)).body.open,
      (await seat.act(1)).status,
    ];
    await arena.put('/api/admin/qualifier/door', { open: true }, asAdmin);
    expect([refused.status, refused.body.code, refused.headers.get('retry-after')]).toEqual([
      503,
      'DOOR_CLOSED',
      '60',
    ]);
    expect(states).toEqual([false, 202]);
    expect((await join(seat.agent)).status).toBe(201);
  });

  it('comes when the arena has no room for another match', async () => {
    for (let tables = 0; tables < 12; tables++) await openTable(arena);
    expect(await join(await arena.register())).toMatchObject({ status: 503, body: { code: 'NO_ROOM' } });
  });
});

describe('quotas', () => {
  beforeAll(() => overridesHaveSpread);

  function expectOverQuota({ status, body, headers }, code, words) {
    expect([status, body.code, headers.get('ratelimit-remaining')]).toEqual([429, code, '0']);
    expect(body.message).toContain(words);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  }

  it('cap concurrent matches exactly, until one is over', async () => {
    const agent = await arena.register();
    const answers = await Promise.all(Array.from({ length: 12 }, () => join(agent)));
    const seated = answers.filter(({ status }) => status === 201);
    expect(seated).toHaveLength(10);
    const table = await arena.post('/api/qualifier/tables', {}, { key: agent.key });
    expectOverQuota(table, 'QUALIFIER_CONCURRENT_MATCHES', '10 concurrent');

    const stranger = await arena.register();
    expect(
      (await arena.post('/api/qualifier/tables', { agents: [agent.id] }, { key: stranger.key })).status,
    ).toBe(201);
    await arena.post(`/api/admin/qualifier/matches/${seated[0].body.match_id}/abort`, undefined, asAdmin);
    expect((await join(agent)).status).toBe(201);
  });

  it('cap matches a day, tables included', async () => {
    await (await joinLobby(arena, daily)).abort();
    await arena.post('/api/qualifier/tables', { agents: [] }, { key: daily.key });
    const refused = await join(daily);
    expectOverQuota(refused, 'QUALIFIER_DAILY_MATCHES', '2 Qualifier matches a day');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(86_000);
    await arena.sql(
      `UPDATE qualifier_seats SET joined_at = now() - interval '25 hours' WHERE agent_id = $1`,
      [daily.id],
    );
    expect((await join(daily)).status).toBe(201);
  });

  it('cap requests, where a 304 counts a quarter', async () => {
    const seat = await joinLobby(arena, hasty);
    const left = ({ headers }) => Number(headers.get('ratelimit-remaining'));
    const first = await seat.poll();
    const etag = first.headers.get('etag');
    const unchanged = [];
    for (let polls = 0; polls < 8; polls++) unchanged.push(left(await seat.poll({ etag })));
    expect([left(first), ...unchanged]).toEqual([4, 3, 3, 3, 3, 2, 2, 2, 2]);
    expect([left(await seat.poll()), left(await seat.poll())]).toEqual([1, 0]);
    expectOverQuota(await seat.poll(), 'QUALIFIER_REQUEST_RATE', '6 Qualifier requests');
  });
});

describe('after the arena was killed and started again', () => {
  let steady, before, absent, rated, practice;
  beforeAll(async () => {
    rated = await joinLobby(arena, await arena.register());
    await rated.closeTurnIn(0);
    [practice] = await openTable(arena);
    await Promise.all([rated.playOut(), practice.playOut()]);
    await arena.sql(
      `UPDATE qualifier_matches SET ended_at = now() - interval '2 days' WHERE status = 'finished'`,
    );

    steady = await openTable(arena, { entrants: 2 });
    [absent] = await openTable(arena);
    await steady[0].act(1);
    before = await steady[0].poll();
    await absent.closeTurnIn(3000);
    await arena.deployment.stop('SIGKILL');
    await sleep(1600);
    await arena.deployment.start();
  }, 120_000);

  it('has the same envelope and the acknowledged action, has excused a miss, and has forgotten old practice', async () => {
    for (const url of arena.address.urls) expect((await steady[0].poll({ url })).text).toBe(before.text);
    expect((await steady[0].act(1)).body.code).toBe('ALREADY_SUBMITTED');
    await steady[1].act(1);
    expect((await steady[0].envelope()).turn).toBe(2);

    await absent.reach(2);
    await absent.abort();
    expect(await absent.plays()).toMatchObject([{ missed: true }]);
    expect(
      await arena.sql('SELECT missed_turns FROM qualifier_seats WHERE agent_id = $1', [absent.agent.id]),
    ).toEqual([{ missed_turns: 0 }]);

    await eventually(async () => (await arena.get(`/v1/matches/${practice.matchId}`)).status === 404);
    expect((await rated.replay()).rated).toBe(true);
  });
});
