import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { ALL_ROUNDER, answerAnyGame } from '../e2e/tournaments/driver.js';
import { scratchFolder } from '../harness/deployment.js';
import { useModelProvider } from '../harness/model-provider.js';
import { useOwnArena } from '../harness/use-arena.js';
import { expectUsable } from './inspect-page.js';
import { useBrowser } from './use-browser.js';

const provider = useModelProvider();
const arena = useOwnArena(() => ({ settings: provider.settings() }));
const open = useBrowser(arena);
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const NAME = '</script><!--<img src=x onerror=f()>';
const REASONING = '</script><script>f()</script><!-- <img src=x onerror=f()>';
const MODEL = { name: NAME, model: 'default' };
const FAULTY = {
  name: 'faulty',
  source: ALL_ROUNDER.replace(
    'decisions++;',
    'console.log("<b>hello"); if (++decisions === 1) throw Error("<b>oops");',
  ),
};

let key;
beforeAll(async () => ({ key } = await arena.register()));
beforeEach(() => {
  provider.answer = (request) => ({ text: answerAnyGame(request), reasoning: REASONING });
});

async function start(kind, request) {
  const { status, body } = await arena.post(`/api/${kind}`, { seed: 'browser', ...request }, { key });
  expect([status, body.error]).toEqual([202, undefined]);
  const page = await open(`/${kind}/${body.id}`);
  await page.getByLabel('API key').fill(key);
  await page.keyboard.press('Enter');
  return { page, read: async () => (await arena.get(`/api/${kind}/${body.id}`, { key })).body };
}

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  await file.saveAs(join(folder, name));
  return join(folder, name);
}

const follow = (page, name) => page.getByRole('link', { name }).first().click();
const decisionOn = (page) => page.getByRole('group', { name: 'The decision' }).innerText();

test('a tournament shows its report on the site, and in a file that needs nothing else', async () => {
  const players = [
    MODEL,
    FAULTY,
    { policy: 'random' },
    { name: 'broken', source: 'throw Error("<b>no"); export function decide() {}' },
  ];
  const { page: site, read } = await start('tournaments', {
    players,
    games: ['poker', 'qualifier', 'puzzles'],
    size: 10,
  });
  await site.getByRole('region', { name: 'Standings' }).waitFor({ timeout: 80_000 });
  await expectUsable(site);
  const url = pathToFileURL(await download(site, 'report.html')).href;

  await site.getByRole('group', { name: 'Standings' }).getByRole('link', { name: NAME }).click();
  await site.getByLabel('Any level').fill('9');
  await site.keyboard.press('Enter');
  await site.getByRole('heading', { name: `Level 9: ${NAME}` }).waitFor();
  expect(await decisionOn(site)).toContain(REASONING);

  const page = await open(url, { origins: ['null'], offline: true, colorScheme: 'light' });
  await page.getByRole('region', { name: 'Not ranked' }).getByText('<b>no').waitFor();
  await page.getByRole('img', { name: 'Score against tokens' }).locator('circle').waitFor();
  await expectUsable(page);

  const { results } = await read();
  const marks = {
    poker: 'Poker table',
    qualifier: 'Deeds, words and diaries',
    puzzles: 'Examples and queries',
  };
  for (const [game, mark] of Object.entries(marks)) {
    await page.goto(`${url}#/?game=${game}`);
    const { standings, unit } = results.games[game];
    await page.getByText(unit).waitFor();
    const table = page.getByRole('group', { name: 'Standings' });
    expect(await table.locator('tbody th').allInnerTexts()).toEqual(standings.map(({ player }) => player));
    await table.getByRole('row', { name: NAME }).getByRole('link').nth(1).click();
    await page.getByLabel(mark).waitFor();
    const asked = provider.requests.map(({ system, user }) => [system, user]);
    const [system, user, reasoning] = await page
      .getByRole('group', { name: 'The decision' })
      .locator('pre')
      .allTextContents();
    expect(asked).toContainEqual([system, user]);
    expect(reasoning).toBe(REASONING);
    const view = JSON.parse(readFileSync(await download(page, 'view.json'), 'utf8'));
    expect(view).toMatchObject({ game, random: expect.any(Number) });
    if (game !== 'puzzles')
      expect(await page.getByTitle("The model's reasoning").first().textContent()).toBe(REASONING);
    expect(await page.locator('img').count()).toBe(0);
  }
  await expectUsable(page);

  await follow(page, 'Back to the standings');
  await page.getByRole('group', { name: 'Faults' }).getByRole('link', { name: 'Level 1' }).click();
  expect(await decisionOn(page)).toContain('after a fault: error');
  await follow(page, "This player's replays");
  await page.getByText('<b>oops').waitFor();
  await expectUsable(page);

  // The browser logs the breach, which this test means to provoke.
  page.context().removeAllListeners('console');
  await expect(page.evaluate('document.body.innerHTML = "<p>"')).rejects.toThrow('TrustedHTML');
}, 120_000);

test("an evaluation in the puzzles shows its players' logs, faults, replays and transcript", async () => {
  const { page, read } = await start('evaluations', {
    game: 'puzzles',
    candidate: FAULTY,
    baseline: MODEL,
    size: 2,
  });
  const side = await page.getByRole('region', { name: 'faulty' }).innerText();
  expect(side).toContain('Level 2: <b>hello');
  expect(side).toContain('<b>oops');
  await expectUsable(page);
  const transcript = readFileSync(await download(page, 'transcripts.jsonl'), 'utf8');
  expect(transcript.trim().split('\n')).toHaveLength((await read()).modelUse.calls);

  await follow(page, 'Level 1');
  await page.getByRole('radio', { name: NAME }).check();
  expect(await decisionOn(page)).toContain(REASONING);
});

test("a live match's replay shows a model's reasoning beside each move, for the seat's key alone", async () => {
  let calls = 0;
  provider.answer = (request) => ({ text: answerAnyGame(request), reasoning: `Thought ${++calls}: <b>hm` });
  const players = [{ name: 'model', preset: 'llm-strategist' }, bot('call')];
  const match = await createMatch(arena, { players, maxHands: 2, autoRun: true }, { key });
  const { hands } = await match.replay();
  const [before, made] = hands.map(({ actions }) => actions.filter(({ seat }) => seat === 0).length);

  const page = await open(`/poker/matches/${match.matchId}/hands/2?step=99`, { refusals: [401] });
  await page.getByRole('region', { name: 'Decisions' }).getByRole('listitem').nth(1).click();
  const field = page.getByLabel("Give this seat's key to see its model's reasoning");
  await field.fill('jkl');
  await field.press('Enter');
  await page.getByText('This key does not open this seat.').waitFor();
  for (const options of [{}, { key }, { headers: { 'x-seat-key': match.seatKeys[1] } }]) {
    const { status, text } = await arena.get(`${match.path}/hands/2/decisions`, options);
    expect([status, text.includes('Thought')]).toEqual([200, false]);
  }

  await field.fill(match.seatKeys[0]);
  await field.press('Enter');
  await page
    .getByRole('group', { name: 'The decision' })
    .getByText(`Thought ${before + 1}: <b>hm`)
    .waitFor();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  const log = page.getByRole('list', { name: 'The hand so far' });
  await log.getByText('Result').waitFor();
  expect(
    await log
      .getByRole('listitem')
      .filter({ hasText: /^model / })
      .locator('blockquote')
      .allInnerTexts(),
  ).toEqual(Array.from({ length: made }, (_, index) => `Thought ${before + index + 1}: <b>hm`));
  await expectUsable(page);
});

// This is last, because the arena leaves the provider alone for as long as it asks.
test('a tournament that waits for its provider says so, and ends without a verdict if it is cancelled', async () => {
  provider.answer = () => ({ status: 429, retryAfter: 3600 });
  const request = { players: [MODEL, { policy: 'random' }], games: ['puzzles'], size: 2 };
  const { page, read } = await start('tournaments', request);
  const paused = await page.getByRole('region', { name: 'Paused' }).innerText();
  expect(paused).toContain((await read()).paused.message);
  await expectUsable(page);

  await arena.post(`/api/tournaments/${(await read()).id}/cancel`, {}, { key });
  await page.getByText(/Cancelled after \d of 4 observations/).waitFor();
  await follow(page, 'All tournaments');
  await page.getByRole('row', { name: '2 players in puzzles' }).getByText('cancelled').waitFor();
  await expectUsable(page);
});
