import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, leaderboardEntry, remote } from './driver.js';

const arena = useSharedArena();

describe("a seat's clock", () => {
  it('folds or checks for it, and abandons a match that every remote seat has left', async () => {
    const gone = remote();
    const match = await createMatch(arena, { players: [gone, bot('call')], actionTimeoutSeconds: 0.1 });
    const { status, endReason, hands, standings } = await match.replay();
    expect([status, endReason]).toEqual(['abandoned', 'walked-away']);
    expect(hands.map(({ actions }) => actions)).toEqual([[{ seat: 0, street: 'preflop', action: 'fold' }]]);
    expect(standings.map(({ net }) => net)).toEqual([-10, 10]);
    const actions = (await match.frames()).filter(({ event }) => event.type === 'action' && event.seat === 0);
    expect(actions.map(({ event }) => event.action)).toEqual(['fold', 'check', 'check']);

    expect(await match.view(0)).toMatchObject({ status: 'abandoned', toAct: null, deadlineAt: null });
    expect(await match.logs(0)).toMatchObject({ faults: { timeout: 3 }, sittingOut: true });
    expect(await leaderboardEntry(arena, gone.name)).toBeUndefined();
    const results = await arena.sql(
      'SELECT place, walked_away FROM poker_results WHERE match_id = $1 ORDER BY seat',
      [match.matchId],
    );
    expect(results).toEqual([
      { place: 2, walked_away: true },
      { place: 1, walked_away: false },
    ]);
  });

  it('sits a seat out after three timeouts, until it calls in', async () => {
    const match = await createMatch(arena, {
      players: [remote(), remote()],
      maxHands: 100,
      actionTimeoutSeconds: 0.5,
    });
    const raise = async () => {
      const view = await match.view(0, { wait: 30 });
      return (await match.act(0, { action: 'allin', version: view.version })).body;
    };
    await eventually(async () => (await raise(), (await match.read()).seats[1].report.sittingOut));
    await eventually(async () => (await raise()).toAct === 0);
    expect((await match.logs(1)).faults).toEqual({ timeout: 3 });

    await match.view(1);
    expect((await match.read()).seats[1].report.sittingOut).toBe(false);
    await match.abort();
  });
});

describe('an invited agent', () => {
  it('finds its seat, starts the match by calling in, and plays with its own key alone', async () => {
    const [host, guest] = [await arena.register(), await arena.register()];
    const players = [remote(), { name: guest.name, agentId: guest.id.toUpperCase() }];
    const match = await createMatch(arena, { players, maxHands: 1 }, { key: host.key });
    expect(match).toMatchObject({
      seatKeys: [expect.stringMatching(/./), ''],
      waitingFor: [1],
      currentHand: null,
    });
    const early = await match.view(0);
    expect([early.toAct, early.holeCards, early.deadlineAt]).toEqual([null, undefined, null]);
    expect((await match.act(0, { action: 'fold' })).body.code).toBe('NOT_STARTED');
    expect(await match.frames()).toEqual([]);

    const mine = async ({ key }) =>
      (await arena.get('/api/matches', { key, query: { mine: true } })).body.matches;
    expect(await mine(guest)).toMatchObject([{ matchId: match.matchId, yourSeats: [1] }]);
    expect(await mine(host)).toMatchObject([{ matchId: match.matchId, yourSeats: [] }]);

    const view = (seat, { key }) => arena.get(`${match.path}/view`, { key, query: { seat } });
    expect([(await view(1, host)).status, (await view(0, guest)).status]).toEqual([401, 401]);
    const woken = match.view(0, { wait: 30 });
    await view(1, guest);
    expect((await woken).holeCards).toHaveLength(2);

    await match.act(0, { action: 'call' });
    const last = await arena.post(`${match.path}/act`, { action: 'fold' }, { key: guest.key });
    expect(last.body).toMatchObject({ seat: 1, status: 'finished' });
  });

  it('is never dealt cards that the creator chose, unless it is the creator', async () => {
    const agent = await arena.register();
    const players = [{ name: agent.name, agentId: agent.id }, bot('call')];
    for (const fixed of [{ seed: '' }, { scenario: {} }]) {
      expect((await arena.post('/api/matches', { players, ...fixed })).body.code).toBe('SEED_NOT_ALLOWED');
      expect(await createMatch(arena, { players, ...fixed }, { key: agent.key })).toMatchObject({ toAct: 0 });
    }
  });
});

it('an admin can abort a match, which wakes its waiting seats', async () => {
  const match = await createMatch(arena, { players: [remote(), remote()] });
  const waiting = match.view(1, { wait: 30 });
  expect((await arena.post(`/api/admin/poker/matches/${match.matchId}/abort`)).status).toBe(401);
  expect((await match.abort()).body).toMatchObject({ status: 'abandoned', endReason: 'aborted' });
  expect((await waiting).status).toBe('abandoned');
  expect((await match.abort()).status).toBe(409);
  expect((await match.replay()).hands).toEqual([]);
});
