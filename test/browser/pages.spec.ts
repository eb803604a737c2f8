import { randomUUID } from 'node:crypto';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { joinLobby } from '../e2e/qualifier/driver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { expectUsable } from './inspect-page.js';
import { useBrowser } from './use-browser.js';

const arena = useSharedArena();
const open = useBrowser(arena);

const NAME = '<img src=x onerror=f()>';
const ids = {};
let agent;

beforeAll(async () => {
  agent = await arena.register(NAME);
  await new PuzzlePlayer(arena, agent).solve();
  const match = await createMatch(arena, {
    players: [bot('tight', NAME), bot('call'), bot('random')],
    maxHands: 5,
  });
  await match.ended();
  const seat = await joinLobby(arena, agent, { agent_label: NAME });
  await seat.playOut();
  await eventually(async () => (await arena.get('/api/ladders/qualifier')).text.includes(agent.id));
  const frozen = await arena.post('/api/admin/standings', { title: NAME }, { key: arena.adminToken });
  Object.assign(ids, {
    agent: agent.id,
    poker: match.matchId,
    qualifier: seat.matchId,
    finals: frozen.body.id,
  });
});

test.each([
  ['/', 'Is your agent good'],
  ['/poker', NAME],
  ['/poker/leaderboard', NAME],
  ['/poker/statistics', NAME],
  ['/poker/matches/:poker/hands/2?step=3', NAME],
  ['/qualifier', 'Rated Qualifier'],
  ['/qualifier/matches/:qualifier?turn=9', NAME],
  ['/puzzles', NAME],
  ['/ladders/poker', 'Ratings'],
  ['/ladders/qualifier', NAME],
  ['/ladders/finals', NAME],
  ['/ladders/finals/:finals', NAME],
  ['/agents/:agent', NAME],
  ['/sign-in', 'Sign-in is not set up here'],
])('%s opens by its link, shows "%s" as text, and is accessible', async (path, text) => {
  const page = await open(path.replace(/:(\w+)/, (_, name) => ids[name]));
  await page.getByRole('main').getByText(text).first().waitFor();
  await expectUsable(page);
  expect(await page.locator('main img').count()).toBe(0);
});

test("an evaluation's report opens to its owner's key alone, and leads to the deals that differed", async () => {
  const request = { candidate: bot('tight', NAME), baseline: bot('reference'), deals: 300, seed: 'report' };
  const { id } = (await arena.post('/api/evaluations', request, { key: agent.key })).body;
  const read = async () => (await arena.get(`/api/evaluations/${id}`, { key: agent.key })).body;

  async function openWith(key) {
    const page = await open(`/evaluations/${id}`, { refusals: [404] });
    await page.getByLabel('API key').fill(key);
    await page.keyboard.press('Enter');
    return page;
  }

  const stranger = await openWith((await arena.register()).key);
  await stranger.getByText('Nothing to show').waitFor();

  const page = await openWith(agent.key);
  const verdict = await page.getByRole('region', { name: 'Verdict' }).innerText();
  const { result, report } = await read();
  expect(verdict.toLowerCase()).toContain(result.verdict);
  for (const figure of [result.bbPer100, ...result.ci95]) {
    expect(verdict).toContain(Math.abs(figure).toLocaleString('en', { maximumFractionDigits: 1 }));
  }
  await expectUsable(page);

  await page.getByRole('link', { name: `Deal ${report.mostDifferent[0].deal}`, exact: true }).click();
  await page.getByRole('group', { name: NAME }).waitFor();
  await expectUsable(page);

  await page.getByRole('link', { name: 'Back to the report' }).click();
  const leak = page.getByRole('link', { name: report.leaks[0].description });
  expect(await leak.getAttribute('href')).toBe(
    `/evaluations/${id}/observations/${report.leaks[0].example.deal}`,
  );
  await page.getByRole('link', { name: 'All evaluations' }).click();
  await page.getByRole('link', { name: NAME }).waitFor();
  await expectUsable(page);
});

test('a page or a match that does not exist says so', async () => {
  const page = await open('/nowhere', { refusals: [404] });
  await page.getByRole('heading', { name: 'No such page' }).waitFor();
  const path = `/matches/${randomUUID()}`;
  await page.goto(`/poker${path}`);
  expect(await page.getByRole('alert').innerText()).toContain((await arena.get(`/api${path}`)).body.error);
});

test('a page that cannot load says why, and recovers when asked to try again', async () => {
  const page = await open('/ladders/poker', { refusals: [502] });
  await page.route('/api/standings?*', (route) =>
    route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
  );
  await page.getByRole('link', { name: 'Final standings' }).click();
  await page.getByText('The arena answered 502.').waitFor();
  await page.unroute('/api/standings?*');
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('link', { name: NAME }).waitFor();
});

test.each([
  '/poker',
  '/poker/leaderboard',
  '/poker/statistics',
  '/qualifier',
  '/puzzles',
  '/ladders/qualifier',
])('past its last page, %s does not claim to be empty', async (path) => {
  const page = await open(`${path}?page=99&authors=99`);
  await page.getByText('The list ends before this page').first().waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/ yet$/m);
});

test("a ladder's latest matches name the agent first, and the house gets no gold", async () => {
  const page = await open('/ladders/qualifier');
  const card = page.locator(`a[href$="${ids.qualifier}"]`);
  expect(await card.innerText()).toMatch(/^(?:(?!House).)*<img/s);
  const houseRank = page.getByRole('row').filter({ hasText: 'house' }).first().getByRole('cell').first();
  expect(await houseRank.locator('span').evaluate((rank) => getComputedStyle(rank).backgroundColor)).toBe(
    'rgba(0, 0, 0, 0)',
  );
});
