import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { caller, FOLDER, Organiser, rowsOf } from '../e2e/contests/driver.js';
import { Mailbox } from '../harness/mailbox.js';
import { useOwnArena } from '../harness/use-arena.js';
import { expectUsable } from './inspect-page.js';
import { useBrowser } from './use-browser.js';

let mailbox;
const arena = useOwnArena(async () => ({
  ...{ topology: 'cluster', apis: 1 },
  settings: { ...(mailbox = await Mailbox.start()).settings, RATE_LIMITS: 'on' },
}));
const open = useBrowser(arena);
afterAll(() => mailbox?.stop());

const LIST =
  'Name;Email;Student number\nAda <b>King;ada@example.org;007\nBo Lee;bo@example.org;008\nCy Ray;nobody@example.org;009\n';
const PYTHON = `def decide(view):
    print("<i>thinking")
    return next(move for move in view["legalActions"] if move["action"] in ("check", "call"))
`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const choose = (page, label, name, content) =>
  page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path());
}

async function submit(page, name, content, outcome) {
  await choose(page, 'Your code', name, content);
  await press(page, 'Submit');
  await page.getByRole('status').filter({ hasText: outcome }).waitFor({ timeout: 60_000 });
}

test('an organiser and two entrants run a contest from the list to the grades, through a crash', async () => {
  const organiser = await open('/contests', {
    timezoneId: 'Europe/Berlin',
    locale: 'en-GB',
    refusals: [400],
  });
  await follow(organiser, 'Organise a contest');
  await organiser.getByLabel('Admin token').fill(arena.adminToken);
  await press(organiser, 'Open');
  await organiser.getByLabel('Title').fill('Spring <poker>');
  await organiser.getByLabel('Deadline').fill('2099-01-31T18:00');
  await organiser.getByLabel('Marks to beat').fill('tight');
  await organiser.getByLabel('Size of the final').fill('50');
  await expectUsable(organiser);
  await press(organiser, 'Open the contest');

  await choose(organiser, 'A list saved as CSV', 'class.csv', `${LIST}Di;not an address;010`);
  await press(organiser, 'Enrol');
  await organiser.getByRole('alert').getByText('Row 5').waitFor();
  await choose(organiser, 'A list saved as CSV', 'class.csv', LIST);
  await press(organiser, 'Enrol');
  const keys = rowsOf(await download(organiser, 'keys.csv'));
  await press(organiser, 'Invite 3 entrants by mail');
  await organiser.getByRole('alert').getByText('did not take nobody@example.org').waitFor();
  await expectUsable(organiser);
  const contest = new Organiser(arena, /contests\/([^/]+)/.exec(organiser.url())[1]);

  const ada = await open(await mailbox.linkFor('ada@example.org'), {
    timezoneId: 'America/New_York',
    locale: 'en-US',
  });
  await ada.getByRole('main').getByRole('link', { name: 'sign in' }).click();
  await ada.getByLabel('Email').fill('ada@example.org');
  await ada.keyboard.press('Enter');
  await ada.goto(await mailbox.linkFor('ada@example.org'));
  await follow(ada, 'Finish signing in');
  await ada.getByText(/Your deadline: .*Jan 31, 2099, 12:00:00\sPM EST/).waitFor();
  await submit(ada, 'bot.zip', zipSync({ 'bot\\bot.py': Buffer.from(PYTHON) }), 'It passed');
  await submit(ada, 'bot.py', 'def decide(view):\n    return 1 / 0\n', 'It failed');
  await ada.getByText(/Traceback.*line 2.*ZeroDivisionError/s).waitFor();
  await ada.getByRole('row', { name: 'Submission 1' }).getByText('Pinned').waitFor();
  await ada.getByLabel('Another name').fill('<u>Aces');
  await press(ada, 'Rename');
  await ada.getByRole('row', { name: '<u>Aces' }).getByText('You').waitFor({ timeout: 60_000 });
  await expectUsable(ada);

  const bo = await open(keys[1].page, { colorScheme: 'dark' });
  await bo.getByLabel('Your key').fill(keys[1].key);
  await press(bo, 'Open');
  await submit(bo, 'bot.js', FOLDER, 'It passed');

  await follow(organiser, 'Ada <b>King');
  await organiser.getByLabel('Until').fill('2099-02-01T09:00');
  await press(organiser, 'Grant');
  await ada.getByText(/Your deadline: .*Feb 1, 2099, 3:00:00\sAM EST/).waitFor();
  await expectUsable(organiser);
  await follow(organiser, 'Submission 1');
  await organiser.getByRole('region', { name: 'Trial: Poker' }).getByText('Deal 1: <i>thinking').waitFor();
  await expectUsable(organiser);
  await organiser.getByRole('region', { name: 'Trial: Poker' }).getByRole('button', { name: 'Open' }).click();
  await organiser.getByLabel('Poker table').waitFor();
  await follow(organiser, 'Back to the submission');
  await follow(organiser, 'Back');

  // The last submission is acknowledged with no worker running, and is tried only after the deadline.
  const [worker] = arena.deployment.workers;
  await worker.stop('SIGKILL');
  await submit(bo, 'bot.js', caller(), 'It is being tried');
  await contest.closeNow();
  await organiser.getByText('It starts when the last trials have ended.').waitFor();
  await worker.start();
  await contest.until(({ final }) => final);
  await worker.stop('SIGKILL');
  await worker.start();
  await contest.finished();

  const grades = rowsOf(await download(organiser, 'grades.csv'));
  expect(grades.map((row) => [row.Name, row['Student number'], row.status, row.submission])).toEqual([
    ['Ada <b>King', '007', 'ranked', '1'],
    ['Bo Lee', '008', 'ranked', '2'],
    ['Cy Ray', '009', 'submitted nothing', ''],
  ]);
  await bo.getByText('has yet to publish').waitFor();
  await press(organiser, 'Publish');

  const spectator = await open(`/contests/${contest.id}`);
  const final = spectator.getByRole('group', { name: 'Final standings' });
  await final.getByRole('row', { name: 'tight' }).getByText('Mark').waitFor();
  expect(await spectator.getByRole('main').innerText()).not.toMatch(/King|Lee|example\.org/);
  await expectUsable(spectator);

  await follow(organiser, 'Bo Lee');
  await organiser.getByLabel('Reason').fill('Copied.');
  await press(organiser, 'Disqualify');
  await bo.getByText('You are disqualified: Copied.').waitFor();
  await final.getByRole('row', { name: grades[1].public_name }).waitFor({ state: 'detached' });
  await contest.finished();
  await follow(spectator, 'Report and replays');
  await spectator.getByRole('region', { name: 'Marks to beat' }).waitFor();
  await spectator.getByRole('group', { name: 'Standings' }).getByRole('link').nth(1).click();
  await spectator.getByLabel('Poker table').waitFor();
}, 300_000);
