import { eventually } from '../../harness/processes.js';
import { sectionOf, useModelProvider } from '../../harness/model-provider.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { bot, createMatch, handleFor, leaderboardEntry, remote, rosterEntry } from './driver.js';

// These need an arena of their own: for its settings, or to stop it.
const provider = useModelProvider();
const arena = useOwnArena(() => ({
  apis: 1,
  settings: {
    ...provider.settings(),
    RATE_LIMITS: 'on',
    RETENTION_DAYS: '1',
    SHOWCASE_MAX_LIVE: '2',
    SHOWCASE_STEP_SECONDS: '0.02',
  },
}));

const startShowcase = async (body?) => handleFor(arena, (await arena.post('/api/showcase', body)).body);

describe('a showcase', () => {
  it('has three seats, rebuys and open cards, goes at its pace, and stays off the leaderboard', async () => {
    const showcase = await startShowcase();
    expect(showcase).toMatchObject({ mode: 'classic', kind: 'showcase', config: { rebuyOnBust: true } });
    expect(showcase.seatKeys).toBeUndefined();
    const page = async (query) => (await arena.get(`${showcase.path}/timeline`, { query })).body;
    const { openCardsAvailable, frames } = await page({});
    const cards = frames[0].holeCardsBySeat;
    expect([openCardsAvailable, cards.flat().length]).toEqual([true, 6]);
    expect((await page({ seat: 2 })).frames[0].holeCardsBySeat).toEqual([null, null, cards[2]]);
    expect((await page({ openCards: false })).frames[0].holeCardsBySeat).toEqual([null, null, null]);

    await page({ cursor: '3.0', wait: 30 });
    const { version, createdAt, endedAt } = (await showcase.abort()).body;
    expect(version).toBeGreaterThan(3);
    expect(version * 20).toBeLessThanOrEqual(Date.parse(endedAt) - Date.parse(createdAt) + 50);
  });

  it('of models plays to its end by itself, unranked', async () => {
    expect((await arena.get('/api/showcase')).body).toMatchObject({
      available: true,
      provider: 'openai-compatible',
    });
    provider.answer = () => '{"action": "fold"}';
    const { status, seats } = await (await startShowcase({ mode: 'llm' })).ended();
    expect(status).toBe('finished');
    expect(seats.reduce((sum, { report }) => sum + report.model.calls, 0)).toBe(provider.requests.length);
    const headings = provider.requests.map(({ user }) => user.match(/^[A-Z]+$/gm).join());
    expect(new Set(headings)).toEqual(new Set(['VIEW', 'VIEW,CONTEXT', 'VIEW,OPPONENTS']));
    expect(await leaderboardEntry(arena, 'llm-memory')).toBeUndefined();
    expect((await rosterEntry(arena, 'llm-memory')).hands).toBe(10);
  });

  it('is one of a bounded number', async () => {
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => arena.post('/api/showcase', { mode: 'classic' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 503, 503]);
    for (const { body } of answers) if (body.matchId) await handleFor(arena, body).abort();
    expect((await arena.post('/api/showcase', { mode: 'other' })).status).toBe(400);
  });
});

it('a preset waits to be advanced, and is shown the hands that ended while it waited', async () => {
  const match = await createMatch(arena, { players: [remote(), { name: 'model', preset: 'llm-memory' }] });
  expect([match.config.autoRun, match.seats[1].kind]).toEqual([false, 'llm']);
  await match.act(0, { action: 'fold' });
  expect(provider.requests).toEqual([]);
  expect((await match.auto(1)).body).toMatchObject({ version: 2, toAct: 0 });
  expect(JSON.stringify(sectionOf(provider.requests[0], 'OPPONENTS'))).toMatch(/"hands":1\b/);
  expect((await match.logs(1)).model).toMatchObject({ calls: 1, inputTokens: 100 });
});

it('a caller has 50 live matches at most, even in a burst, and room again when one ends', async () => {
  const { key } = await arena.register();
  const create = () => arena.post('/api/matches', { players: [remote(), remote()] }, { key });
  const answers = await Promise.all(Array.from({ length: 53 }, create));
  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused.map(({ status, body }) => [status, body.code])).toEqual(
    Array(3).fill([429, 'TOO_MANY_LIVE_MATCHES']),
  );
  await handleFor(arena, answers.find(({ status }) => status === 201).body).abort();
  expect((await create()).status).toBe(201);
});

describe('time', () => {
  /** Moves the start of the present turn into the past. Outages that it would then span are forgotten. */
  const age = async ({ matchId }, seconds, isDue = true) => {
    await arena.sql(
      `WITH forgotten AS (DELETE FROM outages)
       UPDATE poker_tables SET revision = revision + 1, clock_due_at = CASE WHEN $3 THEN now() END,
         state = jsonb_set(state::jsonb, '{clockFrom}', to_jsonb($2::bigint))::text
       WHERE id = $1`,
      [matchId, Date.now() - seconds * 1000, isDue],
    );
  };

  it('runs out for an action that comes before a worker has noticed', async () => {
    const match = await createMatch(arena, { players: [remote(), bot('call')] });
    await age(match, 121, false);
    expect((await match.act(0, { action: 'allin' })).body.code).toBe('TURN_EXPIRED');
    expect((await match.view(0)).lastHand.actions).toMatchObject([{ seat: 0, action: 'fold' }]);
  });

  it('abandons a match after an idle day, and not before', async () => {
    const request = { players: [bot('call'), bot('call')], autoRun: false };
    const [young, old] = [await createMatch(arena, request), await createMatch(arena, request)];
    await age(young, 23 * 3600);
    await age(old, 24 * 3600);
    expect((await old.ended()).endReason).toBe('idle');
    expect((await young.read()).status).toBe('running');
  });

  it('is not charged while the arena is down, and retention takes only old unrated matches', async () => {
    const players = [bot('call'), bot('fold')];
    const [old, rated, recent] = await Promise.all(
      [1, 2, 3].map(async () => (await createMatch(arena, { players })).ended()),
    );
    await arena.sql(
      `UPDATE poker_matches SET ended_at = now() - interval '25 hours', kind = CASE id WHEN $2 THEN 'rated' ELSE kind END
       WHERE id IN ($1, $2)`,
      [old.matchId, rated.matchId],
    );
    const match = await createMatch(arena, { players: [remote(), remote()], actionTimeoutSeconds: 3 });
    await arena.deployment.stop('SIGKILL');
    await eventually(() => Date.now() > Date.parse(match.deadlineAt));
    await arena.deployment.apis[0].start();
    expect((await match.act(0, { action: 'call', version: 0 })).body).toMatchObject({ version: 1, toAct: 1 });

    await arena.deployment.start();
    const statusOf = async ({ matchId }) => (await arena.get(`/api/matches/${matchId}`)).status;
    await eventually(async () => (await statusOf(old)) === 404);
    expect([await statusOf(rated), await statusOf(recent)]).toEqual([200, 200]);
    expect(await arena.sql('SELECT FROM poker_hands WHERE match_id = $1', [old.matchId])).toEqual([]);
    expect((await leaderboardEntry(arena, players[0].name)).matches).toBe(3);
  });
});
