import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { joinLobby } from '../qualifier/driver.js';
import { Climber } from './driver.js';

// Only the clocks differ from a default arena.
const arena = useOwnArena({
  apis: 1,
  settings: {
    RATE_LIMITS: undefined,
    LADDER_QUEUE_SECONDS: '1',
    QUALIFIER_LOBBY_SECONDS: '60',
  },
});

const climbers = (count) => Promise.all(Array.from({ length: count }, () => Climber.register(arena)));
const afterMatches = (matches, read) =>
  eventually(async () => {
    const [entry] = await read();
    return entry?.matches === matches && entry;
  });

it('seven idle keys share the Qualifier lobby with an agent, gain it under half a sigma, and cannot follow it', async () => {
  const [star, ...idle] = await climbers(8);
  const seats = [];
  for (const { agent } of [star, ...idle]) seats.push(await joinLobby(arena, agent));
  expect(new Set(seats.map(({ matchId }) => matchId)).size).toBe(1);
  for (let turn = 1; (await seats[0].reach(turn)).phase !== 'finished'; turn++) {
    await seats[0].act(turn);
    await seats[0].closeTurnIn(0);
  }
  expect((await seats[0].replay()).placings[0].contestant).toBe(seats[0].contestant);

  const helped = await afterMatches(1, () => star.entries('qualifier'));
  expect(helped).toMatchObject({ sharedMatches: 1, sigma: 8.33, provisional: true });
  expect(helped.rating).toBeGreaterThan(0);
  expect(helped.rating).toBeLessThan(helped.sigma / 2);

  const waiting = await joinLobby(arena, await arena.register());
  const alone = await joinLobby(arena, star.agent);
  expect(alone.matchId).not.toBe(waiting.matchId);
  await alone.playOut();
  const { seats: table, rated } = await alone.replay();
  expect([rated, table.flatMap(({ agent_id }) => agent_id ?? [])]).toEqual([true, [star.agent.id]]);
  expect((await afterMatches(2, () => star.entries('qualifier'))).sigma).toBeLessThan(helped.sigma);
  expect((await joinLobby(arena, star.agent)).matchId).toBe(waiting.matchId);
});

it('a key that dumps chips to an agent at poker gains it under half a sigma, and cannot follow it', async () => {
  const [star, dumper] = await climbers(2);
  const places = await Promise.all([star.join(), dumper.join()]);
  expect(places[1].matchId).toBe(places[0].matchId);

  const may = (view, action) => view.legalActions.some((legal) => legal.action === action);
  const limp = (view) => ({ action: may(view, 'check') ? 'check' : 'call' });
  const isHeadsUp = ({ players }) => players.filter(({ folded }) => !folded).length === 2;
  const collect = (view) => (view.board.length > 0 && may(view, 'allin') ? { action: 'allin' } : limp(view));
  const dump = (view) => {
    const raise = view.legalActions.find(({ action }) => action === 'raise');
    if (view.board.length > 0) return { action: may(view, 'fold') ? 'fold' : 'check' };
    return raise && !isHeadsUp(view)
      ? { action: 'raise', amount: Math.max(raise.min, raise.max - 100) }
      : limp(view);
  };
  await Promise.all([star.play(places[0], collect), dumper.play(places[1], dump)]);

  const helped = await afterMatches(1, () => star.entries());
  const [{ seats }] = await star.results();
  expect(seats.find(({ agentId }) => agentId === star.agent.id).netBigBlinds).toBeGreaterThan(1000);
  expect(helped).toMatchObject({ sharedMatches: 1, sigma: 250 });
  expect(helped.mu).toBeLessThanOrEqual(helped.sigma / 2);

  const [fresh] = await climbers(1);
  const next = await Promise.all([star.join(), fresh.join()]);
  expect(next[1].matchId).not.toBe(next[0].matchId);
});
