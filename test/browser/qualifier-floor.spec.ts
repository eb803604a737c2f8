import { GUARD, openTable } from '../e2e/qualifier/driver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';
import { CLIPBOARD, copiedBy, PHONE, positionOf, showsControls, useBrowser } from './use-browser.js';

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

describe('a match whose last two fall on one turn', () => {
  let replay;
  let path;

  // About one exhibition in five ends so.
  beforeAll(async () => {
    for (let tries = 0; !replay && tries < 200; tries++) {
      const { match_id: id } = (await arena.post('/api/qualifier/exhibitions')).body;
      const { body } = await arena.get(`/v1/matches/${id}/replay`);
      const [first, second, third] = body.placings;
      const hasBlow = body.frames.some(({ events }) => events.some(({ kind }) => kind === 'attacked'));
      if (hasBlow && first.cause && second.place === 2 && third.eliminated_on_turn < first.eliminated_on_turn)
        replay = body;
    }
    path = `/qualifier/matches/${replay.match_id}`;
  });

  test('says on a phone why the winner won and how each fell, with the controls on the first screen', async () => {
    const last = replay.frames.at(-1);
    const [won, lost] = replay.placings.map(({ contestant }) =>
      String(last.contestants[contestant - 1].health).replace('-', '−'),
    );
    const page = await open(`${path}?turn=${last.turn}`, { viewport: PHONE });
    await page.getByRole('status').getByText(`wins with the most health: ${won}, against ${lost}.`).waitFor();
    expect(await showsControls(page)).toBe(true);
    expect(await page.getByRole('button', { name: 'Winner' }).innerText()).toMatch(
      new RegExp(`Winner\\s+${won}$`),
    );

    const fates = await page
      .getByRole('group', { name: 'Placings' })
      .locator('td:last-child:visible')
      .allInnerTexts();
    const causes = { combat: 'Fell in a fight', hunger: 'Starved', zone: 'Caught by the zone' };
    expect(fates).toEqual(
      replay.placings.map(({ cause, eliminated_on_turn: turn }) =>
        expect.stringContaining(`${causes[cause]} on turn ${turn}`),
      ),
    );
    expect(fates[1]).toContain(`with ${lost} health`);
  });

  test("keeps a diary at its start as turns pass, with the blows received, and copies its link and a turn's view", async () => {
    const { contestant } = replay.placings[0];
    const turn = replay.turns.length;
    const page = await open(`${path}?turn=${turn - 1}`, CLIPBOARD);
    const contestants = page.getByRole('list', { name: 'Contestants' }).getByRole('button');
    await contestants.nth(contestant - 1).click();
    await page.getByRole('button', { name: 'Next turn' }).click();
    const diary = page.getByRole('list', { name: 'Deeds, words and diaries' });
    await diary.getByText(`Turn ${turn}:`).waitFor();
    expect(await diary.evaluate((list) => [list.scrollTop, list.scrollHeight > list.clientHeight])).toEqual([
      0,
      true,
    ]);

    const { views } = (
      await arena.get(`/api/qualifier/matches/${replay.match_id}/views`, { query: { contestant } })
    ).body;
    expect(JSON.parse(await copiedBy(page, 'Copy view'))).toEqual(views[turn - 1].view);

    const blow = replay.frames.flatMap(({ events }) => events).find(({ kind }) => kind === 'attacked');
    if (blow.target !== contestant) await contestants.nth(blow.target - 1).click();
    const link = await copiedBy(page, 'Link');
    await page.waitForURL(link);
    await page.reload();
    await diary.getByText(`Was hit by no. ${blow.contestant} for ${blow.damage}.`).first().waitFor();
  });
});
