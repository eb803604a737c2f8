import { bot, createMatch, remote } from '../e2e/poker/driver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { CLIPBOARD, copiedBy, PHONE, positionOf, showsControls, useBrowser } from './use-browser.js';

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

test('a live match shows each move as it is made, says when it is cut off, and keeps its hole cards hidden when it ends', async () => {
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

  await page.getByLabel("Give this seat's key to see what it was shown").waitFor();
  expect(await page.getByRole('button', { name: 'Copy view' }).count()).toBe(0);

  // The browser logs each request that fails.
  page.context().removeAllListeners('console');
  await page.context().setOffline(true);
  await page.getByRole('alert').getByText('The arena cannot be reached').waitFor();
  expect(await page.getByText('Live', { exact: true }).count()).toBe(0);

  await page.getByRole('button', { name: 'Pause' }).click();
  await match.act(1, { action: 'fold' });
  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Replay' }).waitFor();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Fold' }).click();
  await log.getByText('Bob folds').waitFor();
  expect(await page.getByLabel('Whose cards to show').inputValue()).toBe('shown');
  expect(await cardsIn(page, 'Poker table')).toEqual([]);

  await page.getByLabel('Whose cards to show').selectOption({ label: 'Open cards' });
  await expectCards(page, 'Bob', ['7c', '2h']);
});

test('a hand shows its antes, each pot with its winners, the bet that comes back, and every digit', async () => {
  const scenario = {
    button: 0,
    stacks: [1_000_055, 999_935, 101, 999_935],
    holeCards: [
      ['7c', '2h'],
      ['Kd', 'Kh'],
      ['As', 'Ad'],
      ['Ks', 'Kc'],
    ],
    board: ['3d', '8s', '9h', 'Jc', '4c'],
  };
  const players = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => remote(name));
  const match = await createMatch(arena, { players, maxHands: 1, ante: 5, scenario });
  await match.act(3, { action: 'call' });
  await match.act(0, { action: 'allin' });
  for (const seat of [1, 2, 3]) await match.act(seat, { action: 'call' });

  const page = await open(`/poker/matches/${match.matchId}/hands/1`, { viewport: PHONE });
  const textOf = (name) => page.getByRole('group', { name, exact: true }).innerText();
  expect([await textOf('Ann'), await textOf('Bob')]).toEqual([
    expect.stringContaining('1,000,050'),
    expect.stringContaining('999,920'),
  ]);
  expect(await showsControls(page)).toBe(true);

  await page.getByRole('slider', { name: 'Step' }).press('End');
  const log = page.getByRole('list', { name: 'The hand so far' });
  await log.getByText('Result').waitFor();
  const lines = await log.getByRole('listitem').allInnerTexts();
  expect(lines[1]).toBe('Everyone antes 5');
  expect(lines.slice(-4)).toEqual([
    'Ann takes back 120 that nobody called',
    'Cy wins 404, the main pot · Pair',
    'Bob wins 1,499,751, a share of the side pot of 2,999,502 · Pair',
    'Di wins 1,499,751, a share of the side pot of 2,999,502 · Pair',
  ]);
  expect(await textOf('Poker table')).toMatch(/main 404\s+side 2,999,502\s+uncalled 120.*120 back/is);
});

test("the chart's axis tells deep stacks apart", async () => {
  const match = await createMatch(arena, {
    players: [bot('fold'), bot('call')],
    startingStack: 1_000_000,
    maxHands: 1,
  });
  await match.ended();
  const page = await open(`/poker/matches/${match.matchId}/hands/1`);
  const chart = page.getByRole('img', { name: /^Chart/ });
  await chart.waitFor();
  expect(await chart.locator('text').allTextContents()).toEqual(
    expect.arrayContaining(['999,990', '1,000,000', '1,000,010']),
  );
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

  test('copies a link to the moment and the cards that are shown, and the view of its decision', async () => {
    const page = await open(`/poker/matches/${match.matchId}/hands/4`, CLIPBOARD);
    await expectCards(page, 'Ann', hands[3].players[0].holeCards);
    await page.getByRole('slider', { name: 'Step' }).fill('7');
    await page.getByLabel('Whose cards to show').selectOption({ label: 'Showdowns only' });
    await page.goto(await copiedBy(page, 'Link'));
    await page.getByRole('group', { name: 'Poker table' }).waitFor();
    expect([await positionOf(page, 'Hand'), await positionOf(page, 'Step')]).toEqual([4, 7]);
    expect(await cardsIn(page, 'Poker table')).toEqual(await cardsIn(page, 'Board'));

    const second = page.getByRole('region', { name: 'Decisions' }).getByRole('listitem').nth(1);
    await second.click();
    expect(await positionOf(page, 'Step')).toBe(2);
    const { decisions } = (await arena.get(`${match.path}/hands/4/decisions`)).body;
    expect(JSON.parse(await copiedBy(page, 'Copy view'))).toEqual(decisions[1].view);
    expect(await second.innerText()).toContain(hands[3].players[decisions[1].seat].name);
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
