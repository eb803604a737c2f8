import { rmSync } from 'node:fs';
import { Visitor } from '../e2e/identity/visitor.js';
import { Climber } from '../e2e/ladder/driver.js';
import { bot, createMatch, remote } from '../e2e/poker/driver.js';
import { freshLevel, PuzzlePlayer, writeSeedLevels } from '../e2e/puzzle-chain/driver.js';
import { scratchFolder } from '../harness/deployment.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';
import { expectUsable } from './inspect-page.js';
import { PHONE, useBrowser } from './use-browser.js';

const LEVELS = 67;
const seeds = writeSeedLevels(
  scratchFolder(),
  Array.from({ length: LEVELS }, () => freshLevel()),
);
const arena = useOwnArena({
  settings: {
    SEED_LEVELS_DIR: seeds,
    LADDER_MATCHES_PER_VERSION: '1',
    LADDER_QUEUE_SECONDS: '0',
    LADDER_ACTION_SECONDS: '0.1',
  },
});
const open = useBrowser(arena);
afterAll(() => rmSync(seeds, { recursive: true }));

const asAdmin = (method, path, body?) =>
  arena.request(method, `/api/admin/${path}`, { key: arena.adminToken, body });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const next = (within) => within.getByRole('link', { name: 'Next' }).click();
const oneLine = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');

const QUALIFIER_CODE = `export function decide() { console.log('<b>on guard'); return { verb: 'guard', args: {} }; }`;

// One agent with an upload in each game and a remote seat that never moves. The tests go on from each other.
let ada;
let owner;
let solver;

beforeAll(async () => {
  ada = await Climber.register(arena, 'Ada');
  solver = new PuzzlePlayer(arena, ada.agent);
  owner = await Visitor.signedIn(arena);
  await owner.post('/api/me/agents/claim', { apiKey: ada.agent.key });
  await Promise.all([ada.upload(), ada.on('qualifier').upload(QUALIFIER_CODE), ada.join(0)]);
  await createMatch(arena, { players: [bot('tight', 'tight'), bot('call', 'a guest')], maxHands: 30 });
  for (let solved = 0; solved < 3; solved++) await solver.solve();
  const hasPlayed = async () =>
    (await ada.results()).length === 2 && (await ada.results('qualifier')).length === 1;
  await eventually(hasPlayed, { seconds: 60 });
});

async function openAsOwner(path) {
  const cookies = [...owner.cookies].map(([name, value]) => ({
    name,
    value,
    domain: '127.0.0.1',
    path: '/',
  }));
  return open(path, { storageState: { cookies, origins: [] } });
}

test('final standings name their period, and a bar is a share of the whole chain', async () => {
  const period = { from: '2026-03-01T09:00:00Z', until: '2026-03-08T18:00:00Z' };
  const { id } = (await asAdmin('POST', 'standings', { title: 'Spring cup', ...period })).body;
  const page = await open(`/ladders/finals/${id}`, { timezoneId: 'UTC' });
  await page.getByText(/from Mar 1, 2026, 9:00\sAM UTC until Mar 8, 2026, 6:00\sPM UTC/).waitFor();
  const row = region(page, 'Solvers').getByRole('row').filter({ hasText: 'Ada' });
  expect(await oneLine(row)).toContain(`3 of ${LEVELS}`);
  const filled = await row
    .locator('[style*="--share"]')
    .evaluate((bar) => parseFloat(getComputedStyle(bar, '::before').width) / bar.clientWidth);
  expect(filled).toBeCloseTo(3 / LEVELS, 2);
});

test('a long chain is in order with its first solvers, and its pages move no other list', async () => {
  await asAdmin('PATCH', 'levels/27', { disabled: true });
  while ((await solver.progress()).chain.currentPosition <= 63) await solver.solve();
  const page = await open('/puzzles');
  const chain = region(page, 'The chain, by position');
  async function shownFrom(first) {
    await chain.getByText(`Position ${first}`, { exact: true }).waitFor();
    const levels = await chain.getByRole('listitem').allTextContents();
    return levels.map((text) => text.includes('Ada'));
  }
  expect(await shownFrom(1)).toEqual(Array.from({ length: 60 }, (_, index) => index + 1 !== 27));
  await next(chain);
  expect(await shownFrom(61)).toEqual([true, true, true, false, false, false, false]);

  const latest = region(page, 'Latest solves').getByRole('row').nth(1);
  expect(await latest.getByRole('cell').first().innerText()).toBe('63');
  expect(await oneLine(region(page, 'Solvers'))).toContain(`63 of ${LEVELS}`);
});

test('statistics leave out idle agents, and on a phone keep names and sample sizes in view', async () => {
  await Promise.all(Array.from({ length: 95 }, () => arena.register()));
  await eventually(async () => (await arena.get('/api/leaderboard')).body.entries.length === 2);
  const page = await open('/poker/statistics', { viewport: PHONE });
  const table = page.getByRole('group', { name: 'Statistics' });
  const names = table.locator('tbody th');
  await names.first().waitFor();
  expect((await names.allInnerTexts()).map((text) => text.split(' ')[0]).sort()).toEqual([
    'a',
    'call',
    'tight',
  ]);
  expect(await page.getByRole('navigation', { name: 'Pages' }).count()).toBe(0);

  const { hands, stats } = (await arena.get('/api/agents?name=tight')).body.agents[0];
  const row = table.getByRole('row').filter({ hasText: 'tight' });
  await row.getByRole('cell').last().scrollIntoViewIfNeeded();
  expect(await table.evaluate((scroller) => scroller.scrollLeft)).toBeGreaterThan(PHONE.width);
  expect((await row.locator('th').boundingBox()).x).toBeGreaterThan(0);
  expect(await oneLine(row.locator('th'))).toBe(`tight House ${hands} hands`);
  expect(await oneLine(row.getByRole('cell').last())).toContain(`of ${stats.wwsf.chances}`);

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  const board = page.getByRole('group', { name: 'Leaderboard' });
  expect(await oneLine(board)).toContain(`tight House ${hands} hands in 1 match`);
  expect(await board.evaluate((scroller) => scroller.scrollWidth - scroller.clientWidth)).toBe(0);
});

test('a ladder and a scorecard tell an upload from a remote seat, and mark a pause and a deactivation', async () => {
  const page = await open('/ladders/poker');
  async function expectBothEntries(rows) {
    expect(await oneLine(rows.filter({ hasText: 'Remote seat' }))).toMatch(/paused/i);
    expect(await oneLine(rows.filter({ hasText: 'Upload v1' }))).not.toMatch(/paused/i);
  }
  await expectBothEntries(page.getByRole('row').filter({ hasText: 'Ada' }));

  await asAdmin('POST', `agents/${ada.agent.id}/deactivate`);
  await page.goto(`/agents/${ada.agent.id}`);
  await page.getByText('An admin has deactivated this agent').waitFor();
  await expectBothEntries(region(page, 'Poker').getByRole('row'));
  await expectUsable(page);
  await asAdmin('POST', `agents/${ada.agent.id}/restore`);
});

test.each(['poker', 'qualifier'])('a voided %s match says so and why, wherever it is shown', async (game) => {
  const { matchId } = (await ada.results(game)).find(({ seats }) => seats.some(({ version }) => version));
  const reason = `<b>Two seats</b> colluded at ${game}.`;
  await asAdmin('PUT', `ladders/${game}/results/${matchId}/void`, { reason });

  const page = await open('/');
  const card = page.locator(`a[href$="${matchId}"]`);
  async function expectMarked(place) {
    await place.getByText(reason).waitFor();
    expect(await place.innerText()).toMatch(/NOT COUNTED/);
    expect(await place.innerText()).not.toMatch(/RATED/);
  }
  await expectMarked(card);
  for (const list of [game, `ladders/${game}`]) {
    await page.goto(`/${list}`);
    await expectMarked(card);
  }
  await card.click();
  await page.getByRole('note').waitFor();
  await expectMarked(page.getByRole('main'));
});

test('a scorecard leads to older rated matches, and its owner on to the logs', async () => {
  const copies = await arena.sql(
    `INSERT INTO ladder_results (game, finish_number, match_id, ended_at, seats, agent_ids)
     SELECT game, -copy, gen_random_uuid(), ended_at, seats, agent_ids
     FROM (SELECT * FROM ladder_results WHERE game = 'qualifier' LIMIT 1) AS played, generate_series(1, 8) AS copy
     ORDER BY copy RETURNING match_id`,
  );
  const page = await openAsOwner(`/agents/${ada.agent.id}`);
  await next(region(page, 'Rated Qualifiers'));
  await page.locator(`a[href$="${copies.at(-1).match_id}"]`).waitFor();
  await region(page, 'Rated poker').getByText('Remote seat').waitFor();

  await page.getByRole('link', { name: 'All matches and logs' }).click();
  await region(page, 'Qualifier matches').getByRole('link', { name: 'Read' }).last().click();
  await page.getByText('<b>on guard').first().waitFor();
  await expectUsable(page);
});

test('an owner finds an old match, the net of each own seat, and the hands that timed out', async () => {
  const { key } = ada.agent;
  const source = `export const decide = () => ({ action: 'allin' });`;
  const players = [remote(), { name: 'raiser', source }];
  const old = await createMatch(arena, { players, actionTimeoutSeconds: 0.1 }, { key });
  const { standings } = await old.ended();
  const house = { players: [bot('call'), bot('call')], maxHands: 1 };
  await Promise.all(Array.from({ length: 20 }, () => createMatch(arena, house, { key })));

  const page = await openAsOwner(`/me/agents/${ada.agent.id}`);
  await next(region(page, 'Poker matches'));
  const row = page.getByRole('row').filter({ hasText: 'raiser' });
  const won = standings[1].net;
  expect(await oneLine(row)).toContain(`Seat 0 −${won} Seat 1 +${won}`);

  await row.getByRole('link', { name: 'Read' }).click();
  const lines = region(page, 'Seat 0').getByRole('listitem');
  await lines.first().waitFor();
  expect(await lines.allTextContents()).toEqual(
    [1, 2, 3].map((hand) => expect.stringContaining(`Hand ${hand}timeout No move came in time`)),
  );
});
