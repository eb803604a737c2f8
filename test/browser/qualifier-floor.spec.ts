import { GUARD, openTable } from '../e2e/qualifier/driver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { positionOf, useBrowser } from './use-browser.js';

const arena = useSharedArena();
const open = useBrowser(arena);

test('an exhibition plays by itself, and scrubbing shows the health and diaries of each turn', async () => {
  const page = await open('/qualifier');
  await page.getByRole('button', { name: 'Watch an exhibition' }).click();
  await eventually(async () => (await positionOf(page, 'Turn')) > 0);
  const id = new URL(page.url()).pathname.split('/').at(-1);
  const { frames, turns } = (await arena.get(`/v1/matches/${id}/replay`)).body;

  for (const turn of [frames.length - 2, 9]) {
    await page.getByRole('slider', { name: 'Turn' }).fill(String(turn));
    const standing = frames[turn].contestants.filter((contestant) => contestant.standing);
    await page.getByRole('img', { name: `after turn ${turn}, with ${standing.length} standing` }).waitFor();
    expect(await page.getByTitle('Health').allInnerTexts()).toEqual(
      standing.map(({ health }) => String(health)),
    );
    const log = await page.getByRole('list', { name: 'Deeds, words and diaries' }).innerText();
    for (const { diary } of turns[turn - 1].plays) expect(log).toContain(diary);
  }

  await page.waitForURL(/turn=9$/);
  await page.reload();
  await page.getByRole('button', { name: 'Next turn' }).click();
  expect(await positionOf(page, 'Turn')).toBe(10);
});

test('a running match hides its floor, and its replay shows HTML in a label, speech or diary as text', async () => {
  const [label, say, diary] = ['<u>label</u>', '<img src=x>said', '<script>diary()</script>'];
  const [seat] = await openTable(arena, { agent_label: label });
  await seat.act(1, { ...GUARD, say, diary });

  const page = await open(`/qualifier/matches/${seat.matchId}?turn=1`);
  await page.getByText('In progress').waitFor();
  expect(await page.getByRole('img', { name: 'The floor' }).count()).toBe(0);

  await seat.playOut();
  await page.getByRole('button', { name: label }).click();
  const log = await page.getByRole('region', { name: label }).innerText();
  expect(log).toContain(say);
  expect(log).toContain(diary);
  expect(await page.locator('main').locator('u, img, script').count()).toBe(0);
});
