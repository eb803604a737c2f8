import { useSharedArena } from '../../harness/use-arena.js';
import { FOLDER } from '../ladder/driver.js';
import { bot, createMatch, handleFor, remote } from '../poker/driver.js';
import { freshLevel, PuzzlePlayer, queryableInputs } from '../puzzle-chain/driver.js';
import { openTable, Seat } from '../qualifier/driver.js';
import { guard, pokerMove, useMcpClients } from './driver.js';

const arena = useSharedArena();
const connect = useMcpClients(arena);

async function newcomer(options?) {
  const agent = await arena.register();
  return { agent, ...(await connect(agent, options)) };
}

describe('what a model is offered, even without a key', () => {
  it.each([
    ['auto', '2026-07-28'],
    ['legacy', '2025-11-25'],
  ])(
    'is at most 20 tools, each named for its game, and text that names only those (%s)',
    async (mode, version) => {
      const { client } = await connect({}, { mode });
      expect(client.getNegotiatedProtocolVersion()).toBe(version);
      const { tools } = await client.listTools();
      const names = tools.map(({ name }) => name);
      expect(names.length).toBeLessThanOrEqual(20);
      expect(names.filter((name) => !/^(poker|puzzles|qualifier)_/.test(name))).toEqual([]);
      const texts = JSON.stringify(tools) + client.getInstructions() + (await arena.get('/llms.txt')).text;
      expect(new Set(texts.match(/\b(poker|puzzles|qualifier)_\w+/g))).toEqual(new Set(names));
    },
  );

  it('is every guide of /llms.txt, as a resource and through a tool, with no heading twice', async () => {
    const { client, call } = await connect();
    const { text: index } = await arena.get('/llms.txt');
    const linksIn = (text) => [...text.matchAll(/\]\((.+?)\)/g)].map(([, url]) => url);
    for (const url of linksIn(index)) expect([url, (await arena.get(url)).status]).toEqual([url, 200]);

    const guides = await Promise.all(
      linksIn(index.split('## Optional')[0]).map(async (url) => (await arena.get(url)).text),
    );
    const { resources } = await client.listResources();
    const read = await Promise.all(resources.map(({ uri }) => client.readResource({ uri })));
    expect(read.map(({ contents }) => contents[0].text)).toEqual(guides);
    const told = await Promise.all(['poker', 'puzzles', 'qualifier'].map((game) => call(`${game}_guide`)));
    expect(told.map(({ guide }) => guide).join('\n')).toBe(guides.join('\n'));
    for (const guide of guides) {
      const headings = guide.match(/^## .*/gm);
      expect(headings).toEqual([...new Set(headings)]);
    }
  });
});

describe.each(['auto', 'legacy'])('a whole game, with one call for each move (%s)', (mode) => {
  it('of poker', async () => {
    const { call } = await newcomer({ mode });
    const moves = [];
    let answer = await call('poker_join', { opponents: ['call', 'call'], maxHands: 2 });
    while (!answer.result) {
      moves.push(pokerMove(answer.view));
      answer = await call('poker_act', moves.at(-1));
    }
    const { hands, standings } = await handleFor(arena, answer.view).replay();
    const played = hands.flatMap(({ actions }) => actions.filter(({ seat }) => seat === 0));
    expect(played.map(({ action }) => action)).toEqual(moves.map(({ action }) => action));
    expect([moves.length, answer.result.net]).toEqual([8, standings[0].net]);
  });

  it('of the Qualifier', async () => {
    const { agent, call } = await newcomer({ mode });
    const diaries = [];
    let answer = await call('qualifier_join', { seed: 'mcp' });
    while (!answer.result) {
      diaries.push(guard(answer.view).diary);
      answer = await call('qualifier_act', guard(answer.view));
    }
    const plays = await new Seat(arena, agent, answer.view.match_id, 1).plays();
    expect(plays.map(({ diary }) => diary)).toEqual(diaries);
    const { seats } = (await arena.get('/api/qualifier/seats', { key: agent.key })).body;
    expect(seats).toMatchObject([{ place: answer.result.place }]);
  });

  it('of a puzzle, failed and then solved', async () => {
    const { agent, call } = await newcomer({ mode });
    const first = (await call('puzzles_join')).view;
    const wrong = { sessionId: first.sessionId, answers: first.challengeInputs.map(() => [[987_654, 1]]) };
    expect((await call('puzzles_submit', wrong)).result.status).toBe('failed');

    const { sessionId, ...view } = (await call('puzzles_join')).view;
    const [input] = queryableInputs(view, 1);
    const answersTo = (challengeInputs) =>
      new PuzzlePlayer(arena, agent).answersTo({ position: 1, challengeInputs });
    const [output] = await answersTo([input]);
    expect(await call('puzzles_query', { sessionId, input })).toMatchObject({
      output,
      queriesLeft: view.queriesLeft - 1,
    });
    expect(await call('puzzles_join')).toMatchObject({
      resumed: true,
      view: { sessionId, queries: [{ input, output }] },
    });
    const { result } = await call('puzzles_submit', {
      sessionId,
      answers: await answersTo(view.challengeInputs),
    });
    expect(result).toMatchObject({ status: 'solved', score: { queriesUsed: 1 } });
    expect((await call('puzzles_standings')).you).toEqual(result.chain);
  });
});

describe('poker', () => {
  it('goes on with a match, answers an illegal or a repeated move with the view, and can be left', async () => {
    const { call } = await newcomer();
    const { view } = await call('poker_join', { opponents: ['call'] });
    expect(await call('poker_join')).toMatchObject({ resumed: true, view });

    expect(await call('poker_act', { ...pokerMove(view), action: 'raise', amount: 1 })).toMatchObject({
      refusal: { status: 400, code: 'ILLEGAL_ACTION', details: { legalActions: view.legalActions } },
      view,
      next: expect.stringContaining('poker_act'),
    });
    const later = (await call('poker_act', pokerMove(view))).view;
    expect(await call('poker_act', pokerMove(view))).toMatchObject({
      refusal: { code: 'STALE_VERSION' },
      view: later,
    });

    expect((await call('poker_join', { resume: false })).view.matchId).not.toBe(view.matchId);
    expect((await call('poker_leave', { matchId: view.matchId })).status).toBe('abandoned');
    expect(await call('poker_act', pokerMove(later))).toMatchObject({
      refusal: { code: 'MATCH_OVER' },
      result: { handsPlayed: 0 },
    });
  });

  it("waits for another player, and shows nothing of a seat that is not the caller's", async () => {
    const { call } = await newcomer();
    const match = await createMatch(arena, { players: [remote(), remote()], scenario: { button: 0 } });
    const seat = { matchId: match.matchId, seat: 1, seatKey: match.seatKeys[1] };
    expect((await call('poker_wait', { ...seat, wait: 0.01 })).next).toContain('poker_wait');
    expect(await call('poker_wait', { ...seat, seat: 0 })).toEqual({
      refusal: { status: 401, code: 'INVALID_SEAT_KEY', message: expect.any(String) },
      next: expect.stringContaining('not yours'),
    });
    const waiting = call('poker_wait', seat);
    await match.act(0, { action: 'call' });
    expect((await waiting).view).toMatchObject({ toAct: 1, holeCards: expect.any(Array) });
  });

  it('finds an invitation, which only its sender can end', async () => {
    const { agent, call } = await newcomer();
    const { matchId } = await createMatch(arena, {
      players: [bot('call'), { name: 'me', agentId: agent.id }],
    });
    expect((await call('poker_join')).view).toMatchObject({ matchId, seat: 1, toAct: 1 });
    expect((await call('poker_leave', { matchId })).next).toContain('Only its creator');
  });
});

describe('the Qualifier', () => {
  it('answers an illegal action with the view, and waits for a rival after a legal one', async () => {
    const [mine, rival] = await openTable(arena, { entrants: 2 });
    const { call } = await connect(mine.agent);
    const { view, resumed } = await call('qualifier_join');
    expect([resumed, view.match_id]).toEqual([true, mine.matchId]);
    expect((await call('qualifier_join')).next).toContain('this unrated match');
    expect(await call('qualifier_act', { ...guard(view), verb: 'eat' })).toMatchObject({
      refusal: { status: 422, code: 'ACTION_REJECTED', details: { kind: 'rule', retries_remaining: 5 } },
      view,
    });
    expect(await call('qualifier_act', { ...guard(view), turn: 7 })).toMatchObject({
      refusal: { code: 'TURN_NOT_OPEN' },
      view,
    });

    const { waiting } = await call('qualifier_act', { ...guard(view), wait: 0.01 });
    expect(await call('qualifier_act', { ...guard(view), wait: 0 })).toMatchObject({
      refusal: { code: 'ALREADY_SUBMITTED' },
      waiting,
    });
    const nextTurn = call('qualifier_wait', waiting);
    await rival.act(1);
    expect((await nextTurn).view.turn).toBe(2);
    await mine.abort();
    expect((await call('qualifier_wait', waiting)).result).toBeNull();
  });
});

test.each([
  ['poker_join', { rated: true, maxHands: 2 }, 'Leave out maxHands'],
  ['qualifier_join', { rated: true, seed: 'x' }, 'Leave out seed'],
  ['poker_join', { max_hands: 2 }, 'max_hands'],
  ['poker_wait', { matchId: '../agent', seat: 0 }, 'matchId'],
  ['qualifier_wait', { match_id: crypto.randomUUID(), wait: 31 }, 'wait'],
])('%s refuses %j, and names the cause', async (tool, input, cause) => {
  const { call } = await connect();
  await expect(call(tool, input)).rejects.toThrow(cause);
});

test('each refusal is the one that REST gives, with what to do next', async () => {
  const { agent, call } = await newcomer();
  const { sessionId, challengeInputs } = (await call('puzzles_join')).view;
  const id = crypto.randomUUID();
  const level = { ...freshLevel(), version: 'one' };
  const cases = [
    [
      'poker_join',
      { maxHands: 1e9 },
      '/api/matches',
      { players: [remote(), bot('call')], maxHands: 1e9 },
      'poker_join',
    ],
    ['poker_leave', { matchId: id }, `/api/matches/${id}/cancel`, {}, 'poker_join'],
    ['qualifier_join', { seed: '' }, '/api/qualifier/tables', { seed: '' }, 'qualifier_join'],
    [
      'poker_upload',
      { source: FOLDER.slice(7) },
      '/api/ladders/poker/versions',
      { source: FOLDER.slice(7) },
      'poker_upload',
    ],
    [
      'puzzles_query',
      { sessionId, input: challengeInputs[0] },
      `/api/sessions/${sessionId}/query`,
      { input: challengeInputs[0] },
      'another input',
    ],
    [
      'puzzles_submit',
      { sessionId, answers: [[1]] },
      `/api/sessions/${sessionId}/submit`,
      { answers: [[1]] },
      'Nothing was judged',
    ],
    ['puzzles_publish', { level }, '/api/levels/validate', { level }, 'each problem'],
  ];
  for (const [tool, input, path, sent, advice] of cases) {
    const { status, body } = await arena.post(path, sent, { key: agent.key });
    const { code, message = body.error } = typeof body.error === 'object' ? body.error : body;
    expect(await call(tool, input)).toMatchObject({
      refusal: { status, code, message },
      next: expect.stringContaining(advice),
    });
  }
});
