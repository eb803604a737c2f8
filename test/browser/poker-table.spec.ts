import { bot, createMatch, remote } from '../e2e/poker/driver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { positionOf, useBrowser } from './use-browser.js';

const arena = useSharedArena();
const open = useBrowser(arena);

const RANKS = { T: '10', J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };
const SUITS = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };
const spoken = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

async function cardsIn(page, group) {
  const cards = await page
    .getByRole('group', { name: group, exact: true })
    .getByRole('img', { name: / of / })
    .all();
  return Promise.all(cards.map((card) => card.getAttribute('aria-label')));
}

async function expectCards(page, group, cards) {
  const wanted = cards.map(spoken);
  await eventually(async () => String(await cardsIn(page, group)) === String(wanted)).catch(() => undefined);
  expect(await cardsIn(page, group)).toEqual(wanted);
}

test('one click on the home page starts a showcase, which advances by itself with open cards', async () => {
  const page = await open('/');
  await page.getByRole('button', { name: 'Start a showcase' }).click();
  await page.waitForURL(/\/poker\/matches\//);
  await page.getByText('Live', { exact: true }).waitFor();
  await eventually(async () => (await cardsIn(page, 'Poker table')).length >= 6);

  await page.getByRole('radio', { name: '5×' }).check();
  const first = await positionOf(page, 'Hand');
  await eventually(async () => (await positionOf(page, 'Hand')) > first, { seconds: 60 });
});

test('a live match shows each move as it is made, and no hole cards until it has ended', async () => {
  const scenario = {
    button: 0,
    holeCards: [
      ['As', 'Kd'],
      ['7c', '2h'],
    ],
  };
  const match = await createMatch(arena, { players: [remote('Ann'), remote('Bob')], maxHands: 1, scenario });
  const page = await open(`/poker/matches/${match.matchId}`);
  const log = page.getByRole('list', { name: 'The hand so far' });
  await log.getByText('Bob posts 20').waitFor();

  await match.act(0, { action: 'raise', amount: 70 });
  await log.getByText('Ann raises to 70').waitFor();
  expect(await cardsIn(page, 'Poker table')).toEqual([]);

  await match.act(1, { action: 'fold' });
  await log.getByText('Ann wins 40').waitFor();
  await expectCards(page, 'Bob', ['7c', '2h']);
  await page.getByRole('link', { name: 'Replay' }).waitFor();
});

describe('a finished match', () => {
  let match;
  let hands;

  beforeAll(async () => {
    match = await createMatch(arena, {
      players: [bot('call', 'Ann'), bot('call', 'Bob'), bot('fold', 'Cy')],
      maxHands: 12,
    });
    ({ hands } = await match.replay());
  });

  test('is scrubbed by hand and by step, and a reload comes back to the same place', async () => {
    const page = await open(`/poker/matches/${match.matchId}`);
    await page.getByRole('slider', { name: 'Hand' }).fill('7');
    await expectCards(page, 'Ann', hands[6].players[0].holeCards);
    await expectCards(page, 'Board', []);

    await page.getByRole('slider', { name: 'Step' }).press('End');
    await expectCards(page, 'Board', hands[6].board);
    const step = await positionOf(page, 'Step');
    await page.waitForURL(new RegExp(`/hands/7\\?step=${step}&`));
    await page.reload();
    await expectCards(page, 'Board', hands[6].board);
    expect([await positionOf(page, 'Hand'), await positionOf(page, 'Step')]).toEqual([7, step]);
  });

  test('steps across hands by keyboard, and jumps to where the chart is clicked', async () => {
    const page = await open(`/poker/matches/${match.matchId}/hands/4`);
    await expectCards(page, 'Ann', hands[3].players[0].holeCards);
    await page.keyboard.press('ArrowLeft');
    await expectCards(page, 'Board', hands[2].board);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('l');
    await expectCards(page, 'Ann', hands[4].players[0].holeCards);

    const chart = page.getByRole('img', { name: /^Chart/ });
    const { width } = await chart.boundingBox();
    await chart.click({ position: { x: (width * 9) / 12, y: 40 } });
    await expectCards(page, 'Ann', hands[8].players[0].holeCards);
  });

  test("shows one seat's cards, and the others' only if they are shown down", async () => {
    const [ann, bob] = hands[1].players;
    const page = await open(`/poker/matches/${match.matchId}/hands/2`);
    await page.getByLabel('Whose cards to show').selectOption({ label: 'As Bob' });
    await expectCards(page, 'Poker table', bob.holeCards);

    await page.getByRole('slider', { name: 'Step' }).press('End');
    await expectCards(page, 'Ann', ann.holeCards);
    await page.getByRole('slider', { name: 'Step' }).press('Home');
    await expectCards(page, 'Ann', []);
  });
});
