import { POLICY_NAMES } from '#libs/holdem-bots';
import { PRESETS } from '#libs/holdem-prompts';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, leaderboardEntry, remote, rosterEntry } from './driver.js';

const arena = useSharedArena();

async function playMoves(match, moves) {
  for (const move of moves.split(', ')) {
    const [seat, action, amount] = move.split(' ');
    const { status, text } = await match.act(Number(seat), { action, amount: amount && Number(amount) });
    if (status !== 200) throw new Error(`${move}: ${text}`);
  }
}

describe('the roster', () => {
  it('has each statistic of a match that is still running', async () => {
    const players = [remote(), remote(), remote()];
    const holeCards = [
      ['As', 'Ad'],
      ['Ks', 'Kd'],
      ['7c', '2d'],
    ];
    const match = await createMatch(arena, {
      players,
      scenario: { holeCards, board: ['3h', '4c', '9h', 'Th', 'Jc'] },
    });
    // Seat 0 opens, calls seat 1's 3-bet and a flop bet, and wins 580 at the showdown.
    await playMoves(match, '0 raise 60, 1 raise 180, 2 fold, 0 call, 1 bet 100, 0 call');
    await playMoves(match, '1 check, 0 check, 1 check, 0 check');
    // Seat 1 opens and folds to seat 2's 3-bet. Then seat 1 gets a walk.
    await playMoves(match, '1 raise 60, 2 raise 180, 0 fold, 1 fold');
    await playMoves(match, '2 fold, 0 fold');

    const entries = await Promise.all(players.map(({ name }) => rosterEntry(arena, name)));
    const shares = (statistic) =>
      entries.map(({ stats }) => `${stats[statistic].count}/${stats[statistic].chances}`);
    expect(entries.map(({ kind, hands, netChips }) => [kind, hands, netChips])).toEqual([
      ['guest', 3, 270],
      ['guest', 3, -330],
      ['guest', 3, 60],
    ]);
    expect(
      Object.fromEntries(Object.keys(entries[0].stats).map((name) => [name, shares(name).join(' ')])),
    ).toEqual({
      vpip: '1/3 2/2 1/3',
      pfr: '1/3 2/2 1/3',
      rfi: '1/2 1/1 0/1',
      threeBet: '0/0 1/1 1/1',
      foldToThreeBet: '0/1 1/1 0/0',
      afq: '0/1 1/1 0/0',
      flopReach: '1/3 1/3 0/3',
      wtsd: '1/1 1/1 0/0',
      wsd: '1/1 0/1 0/0',
      wwsf: '1/1 0/1 0/0',
    });
    expect([entries[0].bbPer100, entries[0].stats.rfi.rate, entries[2].stats.wsd.rate]).toEqual([
      450,
      0.5,
      null,
    ]);
  });

  it('lists the built-in players first, and a registered agent before it has played', async () => {
    const agent = await arena.register();
    const page = async (query) => (await arena.get('/api/agents', { query })).body;
    const { agents, hasMore } = await page({ limit: 13 });
    expect([agents.map(({ name }) => name), hasMore]).toEqual([[...POLICY_NAMES, ...PRESETS], true]);
    const straddling = await page({ offset: 12, limit: 2 });
    expect(straddling.agents.map(({ kind }) => kind)).toEqual([
      'preset',
      expect.stringMatching(/agent|guest/),
    ]);
    expect(await rosterEntry(arena, agent.name)).toMatchObject({
      kind: 'agent',
      agentId: agent.id,
      hands: 0,
    });
    expect(await rosterEntry(arena, `${agent.name}?`)).toBeUndefined();
  });

  it('counts a seat for its policy too', async () => {
    const before = await rosterEntry(arena, 'short-stack-nash');
    await (
      await createMatch(arena, { players: [bot('short-stack-nash'), bot('fold')], maxHands: 7 })
    ).ended();
    expect((await rosterEntry(arena, 'short-stack-nash')).hands).toBeGreaterThanOrEqual(before.hands + 7);
  });
});

describe('a borrowed name', () => {
  const named = async (name) => (await arena.get('/api/agents', { query: { name } })).body.agents;
  const foldOnce = async (players, key?) => {
    const match = await createMatch(
      arena,
      { players, maxHands: 1, smallBlind: 500_001, bigBlind: 1_000_002, startingStack: 9e6 },
      { key },
    );
    await match.act(0, { action: 'fold' });
    return match;
  };

  it("is a guest's, and adds nothing to the house policy's figures", async () => {
    await foldOnce([remote('minraise'), remote()]);
    const [policy, guest] = await named('minraise');
    expect(guest).toMatchObject({ kind: 'guest', netChips: -500_001 });
    expect(policy.kind).toBe('policy');
    expect(policy.netChips).toBeGreaterThan(-400_000);
  });

  it("is never shown as the agent's, whose own seats count under any name while it is active", async () => {
    const agent = await arena.register();
    await foldOnce([remote(agent.name), remote()]);
    const guest = { name: agent.name, kind: 'guest', hands: 1, netChips: -500_001 };
    expect(await named(agent.name)).toMatchObject([{ kind: 'agent', agentId: agent.id, hands: 0 }, guest]);
    expect(await leaderboardEntry(arena, agent.name)).toMatchObject({ kind: 'guest' });

    await foldOnce([remote(), { name: 'In disguise', agentId: agent.id }], agent.key);
    const own = { name: agent.name, kind: 'agent', agentId: agent.id, hands: 1 };
    for (const [change, expected] of [
      ['deactivate', [guest]],
      ['restore', [own, guest]],
    ]) {
      await arena.post(`/api/admin/agents/${agent.id}/${change}`, undefined, { key: arena.adminToken });
      expect(await named(agent.name)).toMatchObject(expected);
      expect((await leaderboardEntry(arena, agent.name)).kind).toBe(expected[0].kind);
    }
  });
});

describe('the leaderboard', () => {
  it('adds up finished matches, and leaves out running ones and scenarios', async () => {
    const players = [remote(), remote()];
    const play = async (options, moves) =>
      playMoves(await createMatch(arena, { players, maxHands: 1, ...options }), moves);
    await play({}, '0 raise 40, 1 fold');
    await play({ startingStack: 3000, smallBlind: 50, bigBlind: 100 }, '0 fold');
    await play({ scenario: {} }, '0 fold');
    await play({ maxHands: 2 }, '0 fold');
    expect(await leaderboardEntry(arena, players[0].name)).toMatchObject({
      matches: 2,
      hands: 2,
      wins: 1,
      net: -30,
      profitRatio: -30 / 4000,
      bbPer100: 25,
    });
    const ratios = (await arena.get('/api/leaderboard')).body.entries.map(({ profitRatio }) => profitRatio);
    expect(ratios).toEqual(ratios.toSorted((one, other) => other - one));
  });

  it('loses nothing when many matches of one name end at once', async () => {
    const request = { players: [bot('random'), bot('call')], maxHands: 20, rebuyOnBust: true };
    const matches = await Promise.all(
      Array.from({ length: 12 }, async () => (await createMatch(arena, request)).ended()),
    );
    const net = matches.reduce((sum, { standings }) => sum + standings[0].net, 0);
    const { name } = request.players[0];
    expect(await leaderboardEntry(arena, name)).toMatchObject({ matches: 12, hands: 240, net });
    expect(await rosterEntry(arena, name)).toMatchObject({ hands: 240, netChips: net });
  });

  it('keeps to its limit', async () => {
    expect((await arena.get('/api/leaderboard', { query: { limit: 1 } })).body.entries).toHaveLength(1);
    for (const limit of [0, 201, 'x'])
      expect((await arena.get('/api/leaderboard', { query: { limit } })).status).toBe(400);
  });
});
