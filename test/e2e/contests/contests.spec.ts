import { createHash, randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { uniqueEmail, Visitor } from '../identity/visitor.js';
import { ALL_ROUNDER } from '../tournaments/driver.js';
import { caller, FOLDER, inSeconds, Organiser, rowsOf } from './driver.js';

const arena = useSharedArena();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const refusalOf = ({ status, body }) => [status, body.code ?? body.error.code];

async function filesIn(contest, path) {
  const headers = { authorization: `Bearer ${arena.adminToken}` };
  const response = await fetch(`${arena.url}/api/admin/contests/${contest.id}/${path}`, { headers });
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

// The tests follow one contest from its list to its grades.
describe('a contest', () => {
  const address = uniqueEmail();
  const LIST = `\uFEFFAI 101;;;;\r\n\r\nLast name;First name;E-Mail;Student ID;score\r\nChen;Wei;${address};007;-\r\nChen;Wei;wei2@example.org;008;-2,5\r\n;;;;\r\nB;=1+1;bo@example.org;009;-1+1\r\nNúñez;Zoë;zoe@example.org;010;constructor\r\n`;
  /** It passes its trial of 40 hands, and then fails now and then. */
  const SECRETIVE = caller(
    "console.log('secret line'); if (view.handNumber > 30) throw Error('secret error')",
  );
  let contest, wei, namesake, bo, zoe, late, receipt;

  beforeAll(async () => {
    contest = await Organiser.open(arena, { marks: ['tight'] });
    [wei, namesake, bo, zoe] = await contest.enrol(LIST);
  });

  it('enrols a list as it was saved, and only its newcomers the next time', async () => {
    expect([wei, namesake, zoe].map(({ name, email, number }) => [name, email, number])).toEqual([
      ['Wei Chen', address, '007'],
      ['Wei Chen', 'wei2@example.org', '008'],
      ['Zoë Núñez', 'zoe@example.org', '010'],
    ]);
    const refused = await contest.sendList('name,email\nNew,new@example.org\nOther,new@example.org');
    expect([refused.status, refused.body.error.message]).toEqual([
      400,
      expect.stringMatching(/^Nobody was enrolled. Row 3/),
    ]);
    const again = await contest.enrol(
      `name,email,group\nRenamed,${address.toUpperCase()},1\nLate Comer,late@example.org,2`,
    );
    expect(again.map(({ name }) => name)).toEqual(['Late Comer']);
    [late] = again;
    expect((await wei.send('GET', '/entry')).body.name).toBe('Wei Chen');
    const audit = await arena.get('/api/admin/audit-log', {
      key: arena.adminToken,
      query: { mentions: contest.id },
    });
    expect(audit.text).toContain('"bytes"');
  });

  it('gives a receipt and a trial, and never lets a broken submission replace a working one', async () => {
    const headers = { 'idempotency-key': randomUUID() };
    receipt = (await wei.submit(SECRETIVE, { headers })).body;
    expect(receipt).toMatchObject({ number: 1, sha256: sha256(SECRETIVE), status: 'passed', failure: null });
    expect(receipt.stages[0].logs[0].text).toBe('secret line');
    expect((await wei.submit(SECRETIVE, { headers })).body.id).toBe(receipt.id);

    const broken = [
      [caller('null.boom'), { kind: 'error', line: 2, game: 'poker' }],
      [caller('for (;;);'), { kind: 'timeout' }],
      ["export const decide = () => ({ action: 'raise', amount: 1 });", { kind: 'illegal' }],
      ['export function decide( {', { message: expect.stringContaining('line 1') }],
    ];
    for (const [source, failure] of broken)
      expect((await wei.submit(source)).body).toMatchObject({ status: 'failed', failure });
    expect((await wei.send('GET', '/entry')).body.pinnedId).toBe(receipt.id);
    await bo.submit('nonsense(');
  });

  it('takes a zip from the command line, and lets an entrant in by signing in', async () => {
    writeFileSync(
      join(cwd, 'bot.zip'),
      zipSync({ 'bot/bot.js': Buffer.from(FOLDER), '__MACOSX/bot/._bot.js': Buffer.alloc(9) }),
    );
    const env = { ARENA_URL: `${arena.url}/contests/${contest.id}/entry`, ARENA_API_KEY: namesake.apiKey };
    const { status, stdout, stderr } = await runArena(['submit', 'bot.zip', '--name', '=Folder'], {
      cwd,
      env,
    });
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining('It passed'),
      expect.stringContaining(sha256(FOLDER)),
    ]);

    const elsewhere = await runArena(
      ['submit', 'bot.zip', '--url', `${arena.url}/api/contests/${randomUUID()}`],
      { cwd, env },
    );
    expect([elsewhere.status, elsewhere.stderr]).toEqual([1, expect.stringContaining('another contest')]);
    expect((await namesake.send('GET', '/entry')).body.submissions).toHaveLength(1);

    const person = await Visitor.signedIn(arena, address);
    const path = `/api/contests/${contest.id}/entry`;
    const rename = (publicName) => person.request('PATCH', path, { body: { publicName } });
    for (const name of ['=FOLDER', address.slice(-30), 'Agent 007', 'tight'])
      expect((await rename(name)).body.code).toMatch(/NICKNAME/);
    expect((await rename('Caller')).body).toMatchObject({ publicName: 'Caller', pinnedId: receipt.id });
    expect(refusalOf(await (await Visitor.signedIn(arena)).get(path))).toEqual([403, 'NOT_AN_ENTRANT']);
  });

  it("shows practice under chosen names, and nobody another's submission", async () => {
    const seen = await contest.until(({ practiceStandings }) => practiceStandings.length === 3);
    const ranks = Object.fromEntries(seen.practiceStandings.map(({ player, rank }) => [player, rank]));
    expect([ranks.tight, [ranks.Caller, ranks['=Folder']].sort()]).toEqual([null, [1, 2]]);
    expect(JSON.stringify(seen)).not.toMatch(/Chen|example\.org/);

    const replay = `/submissions/${receipt.id}/observation?stage=practice&game=poker&number=500`;
    for (const path of [`/submissions/${receipt.id}`, `/submissions/${receipt.id}/code.zip`, replay]) {
      const readers = [wei.send, contest.send, namesake.send];
      expect(await Promise.all(readers.map(async (send) => (await send('GET', path)).status))).toEqual([
        200, 200, 404,
      ]);
    }
  });

  it('refuses a late submission with the deadline, and keeps the final to the organiser', async () => {
    expect(refusalOf(await contest.send('GET', '/grades.csv'))).toEqual([409, 'NOT_FINISHED']);
    await contest.closeNow();
    const seen = await contest.finished();
    const { status, body } = await zoe.submit(FOLDER);
    expect([status, body.error]).toEqual([409, expect.stringContaining(seen.deadline)]);
    expect(seen).toMatchObject({
      seed: null,
      finalStandings: null,
      final: { progress: { played: 120, size: 120 } },
    });
    expect(refusalOf(await arena.get(`/api/contests/${contest.id}/files/results.json`))).toEqual([
      409,
      'NOT_PUBLISHED',
    ]);
    const stagesFor = async ({ send }) =>
      (await send('GET', `/submissions/${receipt.id}`)).body.stages.map(({ stage }) => stage);
    expect([await stagesFor(wei), await stagesFor(contest)]).toEqual([
      ['trial', 'practice'],
      ['trial', 'practice', 'final'],
    ]);
  });

  it('opens again for an extension, for that entrant alone', async () => {
    const extension = inSeconds(3600);
    expect((await zoe.change({ extension })).body).toMatchObject({
      status: 'open',
      closesAt: extension,
      finalStandings: null,
    });
    expect((await wei.submit(FOLDER)).status).toBe(409);
    expect((await zoe.submit(ALL_ROUNDER, { query: { wait: 0 } })).status).toBe(201);
    await zoe.change({ extension: null });
    expect((await contest.finished()).final.progress.size).toBe(240);
  });

  it('has a grade for everyone on the list, and the code that played', async () => {
    const grades = await contest.grades();
    expect(
      grades.map((row) => [row['Student ID'], row['First name'], row['score (list)'], row.group, row.status]),
    ).toEqual([
      ['007', 'Wei', '-', '', 'ranked'],
      ['008', 'Wei', '-2,5', '', 'ranked'],
      ['009', "'=1+1", "'-1+1", '', 'no submission passed'],
      ['010', 'Zoë', 'constructor', '', 'ranked'],
      ['', '', '', '2', 'submitted nothing'],
    ]);
    expect(grades.map(({ rank }) => rank).sort()).toEqual(['', '', '1', '2', '3']);
    expect(grades[0]).toMatchObject({
      submission: '1',
      submission_sha256: receipt.sha256,
      submitted_at: receipt.receivedAt,
    });
    expect([Number(grades[0].faults) > 0, grades[1].faults, grades[1].public_name]).toEqual([
      true,
      '0',
      "'=Folder",
    ]);
    expect(await filesIn(contest, 'submissions.zip')).toEqual({
      '001-Wei-Chen/main.js': SECRETIVE,
      '002-Wei-Chen/main.js': FOLDER,
      '004-Zoë-Núñez/main.js': ALL_ROUNDER,
    });
    const workbook = await filesIn(contest, 'grades.xlsx');
    expect(workbook['xl/sharedStrings.xml']).toMatch(/>007<.*>=1\+1<.*>constructor</s);
    expect(workbook['xl/worksheets/sheet1.xml']).not.toContain('<f>');
  });

  it('scores the stored episodes again after a disqualification, as if the entrant had never come', async () => {
    const before = await contest.grades();
    const runOf = () => arena.sql('SELECT final_run_id FROM contests WHERE id = $1', [contest.id]);
    const run = await runOf();
    const deals = rowsOf((await contest.send('GET', '/files/observations.csv')).text).filter(
      ({ player, opponent }) => player === 'Caller' && opponent !== before[3].public_name,
    );

    await contest.send('PATCH', '', { title: 'Renamed' });
    await zoe.change({ disqualified: 'Copied.' });
    await contest.finished();
    const after = await contest.grades();
    expect(after[3]).toMatchObject({
      status: 'disqualified',
      rank: '',
      score: '',
      disqualified_for: 'Copied.',
    });
    expect(after[0].score).not.toBe(before[0].score);
    expect(Number(after[0].score)).toBeCloseTo(deals.reduce((sum, { score }) => sum + Number(score), 0) / 80);
    await zoe.change({ disqualified: null });
    await contest.finished();
    expect([await contest.grades(), await runOf()]).toEqual([before, run]);
  });

  it('can be verified once it is published, and gives away nothing private', async () => {
    const { seedHash } = await contest.publicView();
    await contest.send('POST', '/publish');
    const { entrants } = (await contest.send('GET')).body;
    const { players } = (await arena.get(`/api/contests/${contest.id}/files/results.json`)).body;
    const pinned = players.flatMap(
      ({ name }) => entrants.find(({ publicName }) => publicName === name)?.pinnedId ?? [],
    );
    expect(pinned).toEqual(entrants.flatMap(({ pinnedId }) => pinnedId ?? []).sort());
    await namesake.change({ disqualified: 'Only folds.' });
    const seen = await contest.finished();
    expect([sha256(seen.seed), seen.finalStandings.length]).toEqual([seedHash, 3]);
    for (const file of ['results.json', 'episodes.jsonl', 'standings.csv', 'observations.csv']) {
      const { text } = await arena.get(`/api/contests/${contest.id}/files/${file}`);
      expect([file, /secret|Chen|example\.org|Folder/.exec(text)?.[0], text.length > 100]).toEqual([
        file,
        undefined,
        true,
      ]);
    }
    const final = (await wei.send('GET', `/submissions/${receipt.id}`)).body.stages.at(-1);
    expect([final.stage, final.firstFaults[0].message]).toEqual([
      'final',
      expect.stringContaining('secret error'),
    ]);
    const verify = () => runArena(['verify', `${arena.url}/contests/${contest.id}`]);
    expect(await verify()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Verified'),
      stderr: '',
    });
    expect(refusalOf(await late.change({ extension: inSeconds(60) }))).toEqual([409, 'ALREADY_PUBLISHED']);

    await arena.sql(
      `UPDATE contests SET placings = jsonb_set(placings::jsonb, '{0,score}', '1') WHERE id = $1`,
      [contest.id],
    );
    expect(await verify()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not those of its final'),
    });
  });

  it('is deleted with all that it played', async () => {
    expect((await contest.send('DELETE')).status).toBe(204);
    expect(await arena.sql(`SELECT id FROM runs WHERE plan->>'contestId' = $1`, [contest.id])).toEqual([]);
    expect(refusalOf(await wei.send('GET', '/entry'))).toEqual([404, 'CONTEST_NOT_FOUND']);
  });
});

test('a contest in several games ranks a lone entrant beside a mark of one game, and one with nobody ends', async () => {
  const games = ['poker', 'puzzles'];
  const [lone, empty] = [
    await Organiser.open(arena, { games, size: 10, marks: ['tight', 'random'] }),
    await Organiser.open(arena, { games }),
  ];
  const [entrant] = await lone.enrol('name\nAda');
  expect((await entrant.submit(FOLDER)).body.failure.game).toBe('puzzles');
  await entrant.submit(ALL_ROUNDER);
  for (const contest of [lone, empty]) await contest.closeNow();
  for (const contest of [lone, empty]) await contest.finished();
  const { finalStandings } = (await lone.send('GET')).body;
  expect(finalStandings.at(-1)).toMatchObject({
    player: 'tight',
    score: null,
    scoresByGame: { poker: expect.any(Number) },
  });
  expect(await lone.grades()).toEqual([
    expect.objectContaining({ name: 'Ada', rank: '1', puzzles_score: '0' }),
  ]);
  expect((await empty.send('GET')).body.finalStandings).toEqual([]);
});

test('a final waits for nobody who is disqualified, and ends every extension once it is published', async () => {
  const contest = await Organiser.open(arena, { size: 10 });
  const [ada, bo] = await contest.enrol('name\nAda\nBo');
  await ada.submit(caller('// It calls no llm.\n'));
  const { id } = (await bo.submit('nonsense(')).body;
  // As a trial of Python is left when no worker can run it any more.
  await arena.sql(`UPDATE contest_submissions SET status = 'trying' WHERE id = $1`, [id]);
  await bo.change({ disqualified: 'Copied.' });
  await contest.closeNow();
  await contest.finished();
  await arena.sql(`UPDATE contest_submissions SET status = 'failed' WHERE id = $1`, [id]);
  const { players } = (await contest.send('GET', '/files/results.json')).body;
  const [grade] = await contest.grades();
  expect([players[0].versions, grade.faults]).toEqual([
    { poker: { kind: 'javascript', sha256: grade.submission_sha256 } },
    '0',
  ]);

  await bo.change({ extension: inSeconds(3600) });
  const { closesAt } = (await contest.send('POST', '/publish')).body;
  await bo.change({ disqualified: null });
  expect((await bo.send('GET', '/entry')).body.deadline).toBe(closesAt);
  for (const late of [await bo.submit(FOLDER), await bo.send('PATCH', '/entry', { publicName: 'Bo' })])
    expect(refusalOf(late)).toEqual([409, 'DEADLINE_PASSED']);
});

test('a list is refused if the final would be too long with only a part of it', async () => {
  const contest = await Organiser.open(arena, { size: 10_000 });
  await expect(contest.enrol(`name\n${'Ada\n'.repeat(41)}`)).rejects.toThrow('If only 40 submit');
});

test.each([
  [{ deadline: '2099-01-31T18:00:00' }, 'time zone'],
  [{ deadline: '2099-01-31' }, 'time zone'],
  [{ deadline: '2001-01-31T18:00:00Z' }, 'in the future'],
  [{ marks: ['forager'] }, 'no built-in player'],
  [{ size: 1 }, 'size must be'],
])('a contest with %j is refused', async (settings, cause) => {
  await expect(Organiser.open(arena, settings)).rejects.toThrow(cause);
});
