import { useSharedArena } from '../../harness/use-arena.js';
import { bot, checkOrCall, createMatch, remote } from './driver.js';

const arena = useSharedArena();
const refusal = ({ status, body }) => [status, body.code];
const headsUp = (options = {}) => createMatch(arena, { players: [remote('a'), remote('b')], ...options });

describe('a remote seat', () => {
  it('sees its cards and choices only when it must act', async () => {
    const match = await headsUp({ scenario: { holeCards: [['As', 'Kd'], null] } });
    expect(await match.view(0)).toEqual({
      matchId: match.matchId,
      status: 'running',
      version: 0,
      seat: 0,
      toAct: 0,
      handNumber: 1,
      street: 'preflop',
      button: 0,
      blinds: { small: 10, big: 20, ante: 0 },
      board: [],
      pot: 30,
      players: [
        { seat: 0, name: 'a', stack: 990, bet: 10, committed: 10, status: 'active' },
        { seat: 1, name: 'b', stack: 980, bet: 20, committed: 20, status: 'active' },
      ],
      holeCards: ['As', 'Kd'],
      legalActions: [
        { action: 'fold' },
        { action: 'call', amount: 10 },
        { action: 'raise', min: 40, max: 1000 },
        { action: 'allin', amount: 1000 },
      ],
      actions: [],
      lastHand: null,
      deadlineAt: expect.any(String),
      waitingFor: [],
    });
    const waiting = await match.view(1);
    expect([waiting.holeCards, waiting.legalActions, waiting.toAct]).toEqual([undefined, undefined, 0]);
  });

  it.each(['call', 'equity'])('plays a match against %s with one request a decision', async (policy) => {
    const match = await createMatch(arena, {
      players: [bot(policy), remote()],
      maxHands: 4,
      rebuyOnBust: true,
    });
    const views = await match.play(1);
    expect(views.slice(0, -1).map(({ toAct }) => toAct)).toEqual(views.slice(1).map(() => 1));
    expect(views.at(-1)).toMatchObject({ status: 'finished', toAct: null, lastHand: { handNumber: 4 } });
  });

  it("is woken by its opponent's move", async () => {
    const match = await headsUp();
    const waiting = match.view(1, { wait: 30 });
    await match.act(0, { action: 'raise', amount: 60 });
    expect(await waiting).toMatchObject({ toAct: 1, actions: [{ seat: 0, action: 'raise', amount: 60 }] });
  });

  it('gets the view as it is when its wait runs out', async () => {
    expect(await (await headsUp()).view(1, { wait: 0.1 })).toMatchObject({ toAct: 0, version: 0 });
  });

  it('may send its key as a header, which then also names the seat', async () => {
    const { path, seatKeys } = await headsUp();
    const answer = await arena.post(
      `${path}/act`,
      { action: 'call' },
      { headers: { 'x-seat-key': seatKeys[0] } },
    );
    expect(answer.body).toMatchObject({ seat: 0, toAct: 1, version: 1 });
  });
});

describe('an action is refused', () => {
  it('when illegal, with the legal ones, and is counted', async () => {
    const match = await headsUp();
    const { legalActions } = await match.view(0);
    for (const move of [{ action: 'check' }, { action: 'raise', amount: 39 }, { action: 'raise' }]) {
      const answer = await match.act(0, move);
      expect([answer.status, answer.body]).toMatchObject([400, { code: 'ILLEGAL_ACTION', legalActions }]);
    }
    expect(await match.logs(0)).toMatchObject({
      faults: { illegal: 3 },
      logs: Array(3).fill({ handNumber: 1, kind: 'illegal' }),
    });
    expect((await match.act(0, { action: 'call', version: 0 })).status).toBe(200);
  });

  it('out of turn, with a stale version, and after the end', async () => {
    const match = await headsUp({ maxHands: 1 });
    expect(refusal(await match.act(1, { action: 'fold' }))).toEqual([409, 'OUT_OF_TURN']);
    await match.act(0, { action: 'call', version: 0 });
    expect(refusal(await match.act(0, { action: 'call', version: 0 }))).toEqual([409, 'STALE_VERSION']);
    await match.act(1, { action: 'fold' });
    expect(refusal(await match.act(0, { action: 'fold' }))).toEqual([409, 'MATCH_OVER']);
    expect(refusal(await match.auto())).toEqual([409, 'MATCH_OVER']);
  });

  it("without the seat's own key, as are its view and its logs", async () => {
    const [{ path, seatKeys }, other] = [await headsUp(), await headsUp()];
    for (const seatKey of [undefined, '', 'nonsense', seatKeys[1], other.seatKeys[0]]) {
      const query = { seat: 0, seatKey };
      expect((await arena.post(`${path}/act`, { ...query, action: 'fold' })).status).toBe(401);
      expect((await arena.get(`${path}/view`, { query })).status).toBe(401);
      expect((await arena.get(`${path}/logs`, { query })).status).toBe(401);
    }
    expect((await arena.post(`${path}/act`, { action: 'fold' })).status).toBe(401);
  });

  it('for a seat that runs by itself', async () => {
    const match = await createMatch(arena, { players: [remote(), bot('call')] });
    expect(refusal(await match.act(1, { action: 'fold' }))).toEqual([409, 'SEAT_RUNS_ITSELF']);
  });

  it('for a seat or a match that does not exist, and with nothing to do', async () => {
    const match = await headsUp();
    expect(refusal(await match.act(2, { action: 'fold' }))).toEqual([400, 'NO_SUCH_SEAT']);
    expect(refusal(await match.act(0, {}))).toEqual([400, 'ACTION_REQUIRED']);
    for (const id of ['nope', crypto.randomUUID()]) {
      expect(refusal(await arena.post(`/api/matches/${id}/act`, { auto: true }))).toEqual([
        404,
        'MATCH_NOT_FOUND',
      ]);
      for (const route of ['', '/view', '/timeline', '/replay', '/logs', '/stacks', '/hands/1']) {
        expect(refusal(await arena.get(`/api/matches/${id}${route}`))).toEqual([404, 'MATCH_NOT_FOUND']);
      }
    }
  });

  it('for all but one of many copies sent at once', async () => {
    const match = await headsUp();
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => match.act(0, { action: 'fold', version: 0 })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)]);
    expect(await match.read()).toMatchObject({ version: 1, handsPlayed: 1 });
  });
});

describe('without autoRun', () => {
  it('anyone may view and play the seats of built-in policies', async () => {
    const { path } = await createMatch(arena, { players: [bot('fold'), bot('fold')], autoRun: false });
    expect((await arena.get(`${path}/view`, { query: { seat: 0 } })).body.holeCards).toHaveLength(2);
    const answer = await arena.post(`${path}/act`, { seat: 0, action: 'allin' });
    expect(answer.body).toMatchObject({ toAct: 1, pot: 1020, deadlineAt: null });
  });

  it('auto plays as many steps as it is asked for, or all', async () => {
    const match = await createMatch(arena, {
      players: [bot('call'), bot('call')],
      autoRun: false,
      maxHands: 3,
    });
    expect(match).toMatchObject({ status: 'running', version: 0, advancing: false });
    expect((await match.auto(1)).body).toMatchObject({ version: 1, toAct: 1, advancing: false });
    expect((await match.auto(9)).body).toMatchObject({ version: 10, handsPlayed: 1 });
    expect((await match.auto()).body).toMatchObject({
      status: 'finished',
      handsPlayed: 3,
      currentHand: null,
    });
  });

  it('auto stops at a remote seat, and can follow its action in one request', async () => {
    const match = await createMatch(arena, { players: [bot('call'), remote()], autoRun: false });
    expect((await match.auto()).body).toMatchObject({ version: 1, toAct: 1 });
    await match.act(1, checkOrCall(await match.view(1)));
    const answer = await match.act(1, { action: 'check', auto: true }, { wait: 30 });
    expect(answer.body).toMatchObject({ street: 'turn', toAct: 1 });
    expect((await match.act(1, { action: 'check' })).body).toMatchObject({ street: 'turn', toAct: 0 });
    expect(await match.read()).toMatchObject({ toAct: 0, advancing: false });
  });
});
