import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from './driver.js';

const arena = useSharedArena();
const SEED = 'a-seed-that-only-the-creator-knows';
const cardsIn = (text) => [...new Set(text.match(/\b[2-9TJQKA][cdhs]\b/g))].sort();

const SPY = `export function decide(view, tools) {
  console.log(JSON.stringify([view, Object.keys(tools)]));
  return view.legalActions.find(({ action }) => action === 'check' || action === 'call');
}`;

async function publicText(match) {
  const routes = ['', '/view', '/timeline', '/hands/1', '/stacks', '/replay', '/logs', '/view?seat=0'];
  const asking = [
    '/timeline?openCards=true',
    '/timeline?seat=0',
    '/hands/1?openCards=true',
    '/hands/1?seat=0',
  ];
  const paths = [...routes, ...asking].map((route) => match.path + route);
  const answers = await Promise.all(paths.map((path) => arena.get(path)));
  const { matches } = (await arena.get('/api/matches', { query: { kind: 'scenario' } })).body;
  return answers.map(({ text }) => text).join() + JSON.stringify(matches);
}

it('until the end, no view, timeline, error, log or sandbox has a card or a secret that is not its own', async () => {
  const holeCards = [
    ['As', 'Ad'],
    ['Ks', 'Kd'],
    ['Qs', 'Qd'],
    ['7c', '2d'],
  ];
  const board = ['3h', '4c', '9h', 'Th', '8c'];
  const match = await createMatch(arena, {
    players: [remote(), remote(), { name: 'spy', source: SPY }, bot('fold')],
    seed: SEED,
    scenario: { holeCards, board, button: 0 },
    maxHands: 1,
  });
  expect(match.config).toMatchObject({ seed: SEED, scenario: { board } });

  const texts = [];
  async function expectOnly(cards, text) {
    expect(cardsIn(text)).toEqual([...cards].sort());
    texts.push(text);
  }
  const turnOf = async (seat) => JSON.stringify(await match.view(seat, { wait: 30 }));

  await expectOnly(holeCards[0], await turnOf(0));
  await expectOnly([], await publicText(match));
  await expectOnly([], JSON.stringify([await match.view(1), await match.view(2), await match.view(3)]));
  await expectOnly(
    [],
    (await match.act(0, { action: 'check' })).text + (await match.act(1, { action: 'fold' })).text,
  );
  await expectOnly([], (await match.act(0, { action: 'call' })).text);
  await expectOnly(holeCards[1], await turnOf(1));
  await match.act(1, { action: 'call' });

  const flop = board.slice(0, 3);
  await expectOnly([...flop, ...holeCards[1]], await turnOf(1));
  await expectOnly(flop, await publicText(match));
  await expectOnly(holeCards[2], JSON.stringify(await match.logs(2)));
  await expectOnly([], JSON.stringify(await match.logs(0)));

  await match.act(1, { action: 'fold' });
  await match.play(0);
  const shown = [...board, ...holeCards[0], ...holeCards[2]];
  await expectOnly(shown, JSON.stringify([await match.frames(), await match.view(1), await match.read()]));

  const { salt, hands } = await match.replay();
  expect(hands[0].players.map((player) => player.holeCards)).toEqual(holeCards);
  for (const secret of [SEED, salt, ...match.seatKeys])
    expect(texts.join() + arena.logs()).not.toContain(secret);
});

it('a seed that the arena picked is in the replay alone', async () => {
  const match = await createMatch(arena, { players: [remote(), bot('opponent-model')], maxHands: 3 });
  const seen = JSON.stringify([
    await match.play(0),
    await match.frames(),
    await match.read(),
    await match.view(1),
  ]);
  const replay = await match.replay();
  expect(JSON.stringify(match) + seen).not.toContain(replay.seed);
  expect(seen + JSON.stringify(replay)).not.toMatch(new RegExp(`${match.seats[1].memoryToken}|notes`));
});

it('the cards of a hand that was cut short stay hidden', async () => {
  const match = await createMatch(arena, { players: [remote(), remote()] });
  await match.abort();
  expect(cardsIn((await publicText(match)) + JSON.stringify(await match.view(0)))).toEqual([]);
});
