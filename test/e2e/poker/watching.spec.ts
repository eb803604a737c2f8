import { DEFAULT_STAKES, playHashAfter, Table } from '#libs/holdem';
import { seedCommitment } from '#libs/seeded-random';
import { readPhh } from '../../../libs/holdem/test/phh-reader.js';
import { replayRecorded } from '../../../libs/holdem/test/replay-recorded.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from './driver.js';

const arena = useSharedArena();
const players = [bot('random', 'Zoë "q" \\'), bot('tight'), bot('call')];

let finished;
let replay;
beforeAll(async () => {
  finished = await createMatch(arena, { players, maxHands: 130, rebuyOnBust: true, ante: 2 });
  replay = await finished.replay();
});

async function streamOf({ path }, headers = {}) {
  const response = await fetch(`${arena.url}${path}/timeline`, {
    headers: { accept: 'text/event-stream', ...headers },
  });
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  return async () =>
    (await response.text())
      .split('\n\n')
      .filter((block) => block.includes('data: '))
      .map((block) => Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s, 2))));
}

describe('the replay', () => {
  it('is refused while the match runs', async () => {
    const { path } = await createMatch(arena, { players: [remote(), remote()] });
    for (const format of ['json', 'phh']) {
      expect((await arena.get(`${path}/replay`, { query: { format } })).status).toBe(409);
    }
  });

  it('opens the hash that was public from the start, and can be played again from itself alone', () => {
    const { config, seats, seed, salt, hands, standings } = replay;
    expect(seed).toMatch(/^[0-9a-f]{64}$/);
    expect(seedCommitment(seed, salt)).toBe(finished.seedHash);
    expect(hands.reduce(playHashAfter, finished.seedHash)).toBe(replay.playHash);
    const table = Table.open({ ...DEFAULT_STAKES, ...config, names: seats.map(({ name }) => name), seed });
    const playedAgain = hands.map(({ actions }) =>
      actions.length === 0
        ? table.settleForcedHand()
        : actions.map((move) => table.act(move.seat, move)).at(-1).finishedHand,
    );
    expect(playedAgain).toEqual(hands);
    expect([table.status, table.standings()]).toEqual(['finished', standings]);
  });

  it('as PHH, read back and played, gives the same stacks', async () => {
    const { text, headers } = await arena.get(`${finished.path}/replay`, { query: { format: 'phh' } });
    expect(headers.get('content-disposition')).toContain('.phhs');
    const read = readPhh(text);
    expect(read).toHaveLength(130);
    read.forEach((hand, index) => {
      const stackOf = (name) => replay.hands[index].players.find((player) => player.name === name).finalStack;
      expect(replayRecorded(hand).finalStacks).toEqual(hand.names.map(stackOf));
    });
  });
});

describe('the timeline', () => {
  it('has every action once and in order, whatever the size of a page', async () => {
    const frames = await finished.frames({ limit: 1000 });
    const actions = frames.filter(({ event }) => event.type === 'action').map(({ event }) => event);
    expect(actions).toMatchObject(replay.hands.flatMap((hand) => hand.actions));
    expect(await finished.frames({ limit: 37, cursor: '95.2' })).toEqual(
      frames.slice(frames.findIndex(({ handNumber }) => handNumber === 95) + 2),
    );
    expect(await finished.frames({ cursor: '131.0' })).toEqual([]);
  });

  it('holds a request until there is a new frame', async () => {
    const match = await createMatch(arena, { players: [remote(), remote()] });
    const page = async (query) => (await arena.get(`${match.path}/timeline`, { query })).body;
    const next = page({ cursor: (await page()).nextCursor, wait: 30 });
    await match.act(0, { action: 'call' });
    expect((await next).frames.map(({ event }) => event)).toMatchObject([{ type: 'action', action: 'call' }]);
  });

  it('streams a live match to its end, and resumes from the last event', async () => {
    const match = await createMatch(arena, { players: [remote(), bot('call')], maxHands: 2 });
    const live = await streamOf(match);
    await match.play(0);
    const events = await live();
    expect(events.slice(0, -1).map(({ data }) => JSON.parse(data))).toEqual(await match.frames());
    expect(events.at(-1)).toEqual({ event: 'end', data: '{"status":"finished","handsPlayed":2}' });
    expect(await (await streamOf(match, { 'last-event-id': events[4].id }))()).toEqual(events.slice(5));
  });
});

describe('one hand', () => {
  const hand = (number, query?) => arena.get(`${finished.path}/hands/${number}`, { query });

  it("shows the cards shown down, or on request one seat's or all", async () => {
    const cards = replay.hands[100].players.map(({ holeCards }) => holeCards);
    const dealt = async (query) => (await hand(101, query)).body.frames[0].holeCardsBySeat;
    expect(await dealt({})).toEqual([null, null, null]);
    expect(await dealt({ seat: 1 })).toEqual([null, cards[1], null]);
    expect(await dealt({ openCards: true })).toEqual(cards);
    expect((await hand(101)).body.frames.at(-1)).toMatchObject({
      handNumber: 101,
      event: { type: 'result' },
    });
  });

  it('is a 404 if it was never dealt', async () => {
    for (const number of [0, 131, 'x', 1e12]) expect((await hand(number)).body.code).toBe('HAND_NOT_FOUND');
  });
});

describe('the stack series', () => {
  it('follows every hand of a short match', async () => {
    const { points } = (await arena.get(`${finished.path}/stacks`)).body;
    expect(points[0]).toEqual({ handNumber: 0, stacks: [1000, 1000, 1000], nets: [0, 0, 0] });
    expect(points.slice(1).map(({ stacks }) => stacks)).toEqual(
      replay.hands.map((hand) => hand.players.map(({ finalStack }) => finalStack)),
    );
    expect(points.at(-1).nets).toEqual(replay.standings.map(({ net }) => net));
  });

  it('samples a long one', async () => {
    const request = { players: [bot('random'), bot('random')], rebuyOnBust: true, seed: 'chart' };
    const [long, start] = await Promise.all(
      [5050, 200].map((maxHands) => createMatch(arena, { ...request, maxHands })),
    );
    const [{ standings }] = await Promise.all([long.ended(), start.ended()]);
    const pointsOf = async ({ path }) => (await arena.get(`${path}/stacks`)).body.points;
    const points = await pointsOf(long);
    expect(points).toHaveLength(52);
    expect(points[2]).toEqual((await pointsOf(start)).at(-1));
    expect(points.at(-1)).toMatchObject({ handNumber: 5050, nets: standings.map(({ net }) => net) });
  });
});

it('the list pages matches, newest first, by status and kind', async () => {
  const { key } = await arena.register();
  const ids = [];
  for (const scenario of [undefined, {}, undefined]) {
    const match = await createMatch(arena, { players: [remote(), remote()], scenario }, { key });
    if (ids.length === 0) await match.abort();
    ids.push(match.matchId);
  }
  const list = async (query) => {
    const { matches, hasMore } = (await arena.get('/api/matches', { key, query: { mine: true, ...query } }))
      .body;
    return [matches.map(({ matchId }) => ids.indexOf(matchId)), hasMore];
  };
  expect(await list({ limit: 2 })).toEqual([[2, 1], true]);
  expect(await list({ offset: 2 })).toEqual([[0], false]);
  expect(await list({ status: 'running', kind: 'practice' })).toEqual([[2], false]);
  expect((await arena.get('/api/matches', { query: { limit: 3 } })).body.matches).toHaveLength(3);
  expect((await arena.get('/api/matches', { query: { mine: true } })).status).toBe(401);
});
