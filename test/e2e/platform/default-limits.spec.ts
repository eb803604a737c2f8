import { useOwnArena } from '../../harness/use-arena.js';
import { bot, checkOrCall, createMatch, remote } from '../poker/driver.js';
import { PuzzlePlayer, queryableInputs } from '../puzzle-chain/driver.js';
import { joinLobby } from '../qualifier/driver.js';

const arena = useOwnArena({ settings: { RATE_LIMITS: undefined } });

test('120 agents behind one address register and play all three games, poker without their keys', async () => {
  const statuses = await Promise.all(
    Array.from({ length: 120 }, async () => {
      const player = await PuzzlePlayer.join(arena);
      const session = await player.open();
      const query = await player.query(session, queryableInputs(session, 1)[0]);

      const match = await createMatch(arena, { players: [remote(), bot('call')] });
      const move = await match.act(0, checkOrCall(await match.view(0, { wait: 30 })));

      const seat = await joinLobby(arena, player.agent);
      const action = await seat.act((await seat.reach(1)).turn);
      return [query.status, move.status, action.status];
    }),
  );
  expect(statuses).toEqual(Array(120).fill([200, 200, 202]));
}, 180_000);

test('a limit counts by agent across all API processes, and its 429 names it and says when to return', async () => {
  const [eager, other] = await Promise.all([arena.register(), arena.register()]);
  const rename = ({ key, name }) => arena.patch('/api/agent', { name }, { key });

  for (let left = 59; left >= 0; left--) {
    expect((await rename(eager)).headers.get('ratelimit-remaining')).toBe(String(left));
  }
  const { status, headers, body } = await rename(eager);
  expect(status).toBe(429);
  expect(body.error).toEqual({ code: 'TOO_MANY_RENAMES', message: expect.stringContaining('60 renames') });
  expect(headers.get('ratelimit-remaining')).toBe('0');
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(3000);
  expect((await rename(other)).status).toBe(200);
});

test('a client cannot choose its own address with X-Forwarded-For', async () => {
  const remainingAs = async (address) => {
    const { headers } = await arena.post('/api/agents', {}, { headers: { 'x-forwarded-for': address } });
    return Number(headers.get('ratelimit-remaining'));
  };
  expect((await remainingAs('192.0.2.1')) - (await remainingAs('192.0.2.2'))).toBe(1);
});

test('a refund is made even when an admin has lowered the limit below what is used', async () => {
  const player = await PuzzlePlayer.join(arena);
  await player.open();
  await player.open();
  const session = await player.open();
  const quota = { caller: `agent:${player.agent.id}`, max: 1 };
  expect(
    (await arena.put('/api/admin/quotas/TOO_MANY_SESSIONS', quota, { key: arena.adminToken, url: arena.url }))
      .status,
  ).toBe(200);

  // A solve gives its session back.
  const answers = await player.answersTo(session);
  expect(
    (await player.post(`/api/sessions/${session.id}/submit`, { answers }, { url: arena.url })).status,
  ).toBe(200);
});

test.each([
  ['poker', 20],
  ['qualifier', 1000],
  ['puzzles', 2000],
])('ten observations of %s, played by both sides, count as %i hands', async (game, hands) => {
  const { id, key } = await arena.register();
  const quota = { caller: `agent:${id}`, max: 1 };
  await arena.put('/api/admin/quotas/EVALUATION_HANDS', quota, { key: arena.adminToken, url: arena.url });

  const request = { game, candidate: bot('random', 'one'), baseline: bot('random', 'other'), size: 10 };
  const { status, body } = await arena.post('/api/evaluations', request, { key, url: arena.url });
  expect([status, body.error]).toEqual([429, expect.stringContaining(`counts as ${hands} hands`)]);
});
