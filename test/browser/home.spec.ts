import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { useBrowser } from './use-browser.js';

const arena = useSharedArena();
const open = useBrowser(arena);

/** Sends what the page's curl command for `path` sends. */
async function sendAsShown(page, path, key?) {
  const command = await page.locator('pre', { hasText: `curl ${arena.url}${path}` }).innerText();
  return arena.post(path, JSON.parse(/-d '(.*)'$/s.exec(command)[1]), { key });
}

test('the commands work as they stand, for a second visitor too, and their agent makes no fault', async () => {
  await sendAsShown(await open('/'), '/api/agents');
  const page = await open('/');
  const { status, body } = await sendAsShown(page, '/api/agents');
  expect(status).toBe(201);

  const { id } = (await sendAsShown(page, '/api/evaluations', body.apiKey)).body;
  const read = async () => (await arena.get(`/api/evaluations/${id}`, { key: body.apiKey })).body.report;
  expect((await eventually(read, { seconds: 90 })).candidate.faults).toEqual({});
});

test('a page opened by its address starts at its top, wherever the last one was scrolled to', async () => {
  const page = await open('/');
  await page.getByRole('link', { name: 'API console' }).scrollIntoViewIfNeeded();
  await page.setViewportSize({ width: 375, height: 300 });
  await page.goto('/poker');
  await page.getByRole('heading', { name: 'Poker', exact: true }).waitFor();
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('the keyboard can skip the header and reach the first action', async () => {
  const page = await open('/');
  await page.getByRole('heading', { level: 1 }).waitFor();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator(':focus').innerText()).toBe('Start a showcase');
});

test("the site is light or dark as the reader's system is, and the table stays dark", async () => {
  const page = await open('/', { colorScheme: 'light' });
  // The table may be drawn again between being found and being read, and one that has left the page has no colour.
  const colourOf = (part) =>
    eventually(() => page.locator(part).evaluate((found) => getComputedStyle(found).color));
  const textColours = () => Promise.all(['h1', 'header .dark >> nth=0'].map(colourOf));
  const [ink, chalk] = ['rgb(18, 33, 29)', 'rgb(243, 240, 229)'];
  expect(await textColours()).toEqual([ink, chalk]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await textColours()).toEqual([chalk, chalk]);
});
