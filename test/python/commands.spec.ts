import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { ALL_GAMES, answerAnyGame } from '../e2e/tournaments/driver.js';
import { runArena } from '../harness/command.js';
import { scratchFolder } from '../harness/deployment.js';
import { useModelProvider } from '../harness/model-provider.js';
import { ALL_ROUNDER, pathWithoutBubblewrap, PYTHON } from './python-players.js';

const provider = useModelProvider();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const fromWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const zipOf = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])));
const MAIN = 'from lib.play import decide\nassert open("data/note.txt").read() == "é"\n';

const FILES = {
  'bot.py': ALL_ROUNDER,
  'windows.py': fromWindows(ALL_ROUNDER),
  'folder/main.py': MAIN,
  'folder/lib/play.py': ALL_ROUNDER,
  'folder/data/note.txt': 'é',
  'folder/__pycache__/main.cpython-311.pyc': '\0',
  'mac.zip': zipOf({
    'bot/': '',
    'bot/main.py': MAIN,
    'bot/lib/play.py': ALL_ROUNDER,
    'bot/data/note.txt': 'é',
    '__MACOSX/bot/._main.py': '\0\x05',
  }),
  'windows.zip': zipOf({
    'bot\\main.py': fromWindows(MAIN),
    'bot\\lib\\play.py': fromWindows(ALL_ROUNDER),
    'bot\\data\\note.txt': 'é',
  }),
  'bomb.zip': zipOf({ 'main.py': MAIN, zeros: '0'.repeat(5e6) }),
};
for (const [path, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
}

const arena = (args, env = {}) => runArena(args, { cwd, env: { ...provider.settings(), PYTHON, ...env } });
const resultsIn = (folder) => JSON.parse(readFileSync(join(cwd, folder, 'results.json'), 'utf8'));

const READ_WITH_PANDAS = `
import json, pandas
standings, observations = pandas.read_csv("standings.csv"), pandas.read_csv("observations.csv")
calls = pandas.read_json("transcripts.jsonl", lines=True)
print(json.dumps({
    "stated": standings[standings.game != "overall"][["game", "player", "score"]].values.tolist(),
    "means": observations.groupby(["game", "player"]).score.mean().reset_index().values.tolist(),
    "calls": calls.groupby("player").size().to_dict(),
}))`;

describe('Python on the command line', () => {
  it('plays alike from a file, a folder and a zip, as macOS and Windows make them', async () => {
    const forms = ['bot.py', 'windows.py', 'folder', 'mac.zip', 'windows.zip'].map(
      (path, index) => `form${index}=${path}`,
    );
    const { status, stderr } = await arena([
      'tournament',
      ...forms,
      '--game',
      'qualifier',
      '--format',
      'field',
      '--size',
      '2',
      '--out',
      'forms',
    ]);
    expect({ status, stderr }).toMatchObject({ status: 0 });
    const { standings } = resultsIn('forms').games.qualifier;
    const [{ score, decisions }] = standings;
    expect(standings).toMatchObject(Array(5).fill({ score, decisions, faults: 0 }));
  });

  it('is refused in a zip bomb', async () => {
    const { status, stderr } = await arena(['eval', 'bomb.zip']);
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(/bomb.zip: .*4 MB/)]);
  });

  it('is refused without bubblewrap, with what to install, and runs there with --trusted', async () => {
    const env = { PATH: pathWithoutBubblewrap(cwd) };
    const args = ['eval', 'folder', '--deals', '10', '--seed', 's', '--json'];
    const [refused, trusted, isolated] = await Promise.all([
      arena(args, env),
      arena([...args, '--trusted'], env),
      arena(args),
    ]);
    expect([refused.status > 0, refused.stderr]).toEqual([
      true,
      expect.stringMatching(/apt-get install bubblewrap.*--trusted/s),
    ]);
    expect([trusted.status, isolated.status]).toEqual([0, 0]);
    expect(JSON.parse(trusted.stdout)).toEqual(JSON.parse(isolated.stdout));
  });

  it('is refused when PYTHON names no interpreter', async () => {
    const { stderr } = await arena(['eval', 'bot.py'], { PYTHON: join(cwd, 'absent') });
    expect(stderr).toMatch(/absent" does not run.*PYTHON/);
  });
});

it("pandas reads a tournament's files as they are, and gets its scores from the observations", async () => {
  provider.answer = answerAnyGame;
  const { status, stderr } = await arena([
    'tournament',
    'model:test-model',
    'Zoë, "Z"=random',
    'random',
    ...ALL_GAMES,
    '--size',
    '10',
    '--out',
    'tables',
  ]);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  const { stated, means, calls } = JSON.parse(
    execFileSync(PYTHON, ['-c', READ_WITH_PANDAS], { cwd: join(cwd, 'tables') }),
  );
  const scores = Object.entries(resultsIn('tables').games).flatMap(([game, { standings }]) =>
    standings.map(({ player, score }) => [game, player, score]),
  );
  const expected = scores.sort().map(([game, player, score]) => [game, player, expect.closeTo(score, 3)]);
  expect(expected).toHaveLength(9);
  expect([stated.sort(), means.sort()]).toEqual([expected, expected]);
  expect(calls).toEqual({ 'test-model': provider.requests.length });
});
