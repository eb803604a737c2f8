import { randomUUID } from 'node:crypto';
import { play } from '../../../examples/typescript/poker.js';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, leaderboardEntry, remote, rosterEntry } from './driver.js';

const arena = useSharedArena();
const players = [bot('call'), bot('fold')];
const CALLER = `export const decide = ({ legalActions }) => legalActions.find((each) => /check|call/.test(each.action));`;

describe('creating a match', () => {
  it("plays 50 hands at the contract's default stakes", async () => {
    const match = await createMatch(arena, { players });
    expect(match.config).toMatchObject({
      startingStack: 1000,
      smallBlind: 10,
      bigBlind: 20,
      ante: 0,
      maxHands: 50,
      rebuyOnBust: false,
      autoRun: true,
      actionTimeoutSeconds: 120,
      agentLimits: { decideTimeoutMs: 3000, llmMaxCalls: 50 },
    });
    expect(new Set(match.seatKeys).size).toBe(2);
    expect(await match.ended()).toMatchObject({
      status: 'finished',
      endReason: 'completed',
      handsPlayed: 50,
    });
  });

  it('names the kind of each seat', async () => {
    const { seats } = await createMatch(arena, {
      players: [remote('r'), bot('tight', 'b'), { name: 's', source: CALLER }, bot('opponent-model', 'o')],
      autoRun: false,
    });
    expect(
      seats.map(({ seat, name, kind, remote, memoryToken }) => [seat, name, kind, remote, memoryToken]),
    ).toEqual([
      [0, 'r', undefined, true, undefined],
      [1, 'b', 'bot', undefined, undefined],
      [2, 's', 'sandbox', undefined, undefined],
      [3, 'o', 'bot', undefined, expect.stringMatching(/^[0-9a-f]{32}$/)],
    ]);
  });

  it('honours stakes, antes, rising blinds and rebuys', async () => {
    const match = await createMatch(arena, {
      players: [bot('minraise'), bot('minraise'), bot('call')],
      startingStack: 60,
      smallBlind: 5,
      bigBlind: 5,
      ante: 1,
      maxHands: 12,
      rebuyOnBust: true,
      blindIncrease: { everyHands: 5, factor: 2 },
      seed: 'stakes',
    });
    const { hands, standings } = await match.replay();
    expect([0, 4, 5, 10].map((index) => Object.values(hands[index].blinds))).toEqual([
      [5, 5, 1],
      [5, 5, 1],
      [10, 10, 2],
      [20, 20, 4],
    ]);
    expect(standings.reduce((sum, { net }) => sum + net, 0)).toBe(0);
    expect(standings.every(({ buyIns, stack, net }) => buyIns % 60 === 0 && net === stack - buyIns)).toBe(
      true,
    );
    expect(standings.some(({ buyIns }) => buyIns > 60)).toBe(true);
  });

  it('with maxHands 0 plays until one player has all the chips', async () => {
    const match = await createMatch(arena, {
      players: [bot('random'), bot('random'), bot('random')],
      maxHands: 0,
    });
    expect((await match.ended()).standings.map(({ stack }) => stack).sort()).toEqual([0, 0, 3000]);
  });

  it('settles hands in which the blinds leave nobody a decision', async () => {
    const request = { players: [remote(), remote()], startingStack: 5, maxHands: 300, rebuyOnBust: true };
    const match = await createMatch(arena, { ...request, blindIncrease: { everyHands: 1, factor: 1e300 } });
    expect(await match.ended()).toMatchObject({ status: 'finished', handsPlayed: 300 });
  });

  it('keeps odd and repeated names as they were sent', async () => {
    const odd = uniqueName('\n"{a,b}\\ ');
    const names = ['__proto__', 'NULL', '😀'.repeat(100), odd, odd];
    const match = await createMatch(arena, {
      players: names.map((name) => bot('opponent-model', name)),
      maxHands: 3,
      rebuyOnBust: true,
    });
    expect((await match.replay()).standings.map(({ name }) => name)).toEqual(names);
    for (const name of names) expect(await rosterEntry(arena, name)).toMatchObject({ name, kind: 'guest' });
    expect(await leaderboardEntry(arena, odd)).toMatchObject({ matches: 1, hands: 6 });
  });

  it('takes nine sources of the greatest length', async () => {
    const source = `${CALLER} //`.padEnd(65_536, '€');
    const many = Array.from({ length: 9 }, (_, seat) => ({ name: `long ${seat}`, source }));
    expect((await createMatch(arena, { players: many, autoRun: false })).seats).toHaveLength(9);
  });

  it('gives the same match and secrets again for one Idempotency-Key', async () => {
    const options = { headers: { 'idempotency-key': randomUUID() } };
    const request = { players: [remote(), bot('opponent-model')] };
    const [first, again] = await Promise.all([1, 2].map(() => createMatch(arena, request, options)));
    expect([again.matchId, again.seatKeys, again.seats]).toEqual([
      first.matchId,
      first.seatKeys,
      first.seats,
    ]);
    const other = await arena.post('/api/matches', { ...request, maxHands: 1 }, options);
    expect([other.status, other.body.code]).toEqual([409, 'IDEMPOTENCY_KEY_REUSED']);
  });

  const seated = (player) => ({ players: [player, bot('call')] });
  it.each([
    [{ players: [bot('call')] }, /players must have from 2 to 9/],
    [{ players: Array(10).fill(bot('call')) }, /players must have from 2 to 9/],
    [seated({ name: 'a' }), /players\[0\] needs exactly one of/],
    [seated({ name: 'a', remote: false }), /players\[0\] needs exactly one of/],
    [seated({ ...bot('call'), remote: true }), /players\[0\] needs exactly one of/],
    [seated({ ...bot('call'), source: CALLER }), /players\[0\] needs exactly one of/],
    [seated(bot('cheat')), /policy must be one of/],
    [seated(bot('call', '')), /name must be from 1/],
    [seated({ ...bot('call'), memoryToken: 'a'.repeat(32) }), /memoryToken, which only opponent-model/],
    [seated({ ...bot('opponent-model'), memoryToken: 'short' }), /memoryToken must match/],
    [seated({ name: 'a', source: 'export default 1' }), /decide/],
    [seated({ name: 'a', agentId: randomUUID() }), /agentId is not the id of an active agent/],
    [{ players, smallBlind: 30 }, /smallBlind \(30\) cannot be more than bigBlind/],
    [{ players, maxHands: 100_001 }, /maxHands/],
    [{ players, maxHands: 0, rebuyOnBust: true }, /rebuyOnBust needs maxHands/],
    [{ players, startingStack: 2 ** 53 }, /startingStack/],
    [{ players, blindIncrease: { everyHands: 1, factor: 1 } }, /factor must be a number greater than 1/],
    [{ players, agentLimits: { decideTimeoutMs: 99 } }, /decideTimeoutMs/],
    [{ players, actionTimeoutSeconds: 0 }, /actionTimeoutSeconds/],
    [{ players, scenario: { stacks: [1] } }, /scenario.stacks must list 2/],
    [{ players, scenario: { button: 2 } }, /scenario.button/],
    [{ players, scenario: { board: ['1x'] } }, /scenario.board/],
    [{ players, scenario: { holeCards: [['As', 'Kd']], board: ['As'] } }, /As appears twice/],
  ])('refuses bad request %# and names the cause', async (request, cause) => {
    const { status, body } = await arena.post('/api/matches', request);
    expect([status, body.error]).toEqual([400, expect.stringMatching(cause)]);
  });
});

describe('a newcomer', () => {
  it('can play the example agent', async () => {
    expect(await play(arena.url, (await arena.register()).key)).toMatch(/^(won|lost) \d+ chips in 30 hands/);
  });

  it("can run the guide's request and its code as they stand", async () => {
    const { text, headers } = await arena.get('/api/docs');
    expect(headers.get('content-type')).toMatch(/^text\/markdown/);
    expect(text).toContain(`curl -s ${arena.url}/api/matches`);

    const match = await createMatch(arena, JSON.parse(/-d '(.+)'/.exec(text)[1]));
    const views = await match.play(0);
    expect(Object.keys(views[0]).sort()).toEqual(
      Object.keys(JSON.parse(/```json\n([^`]+)/.exec(text)[1])).sort(),
    );

    const source = /```js\n([^`]+)/.exec(text)[1];
    const coded = await createMatch(arena, {
      players: [{ name: 'guide', source }, bot('call')],
      maxHands: 3,
    });
    await coded.ended();
    expect((await coded.logs(0)).faults).toEqual({});
  });
});
