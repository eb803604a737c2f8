import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { preparePython } from '#libs/sandbox';
import { scratchFolder } from '../../harness/deployment.js';
import { filesOf, PYTHON } from '../../python/python-players.js';
import { playPokerEpisode } from '../load/poker-episode.js';
import { percentile, ratesSideBySide } from '../measure.js';
import { atLeast, printTable, whole } from '../report.js';
import { sized } from '../size.js';

const SECONDS_PER_ROUND = 1;
const PEERS = fileURLToPath(new URL('../peers/python/', import.meta.url));
const textOf = (name) => readFileSync(join(PEERS, name), 'utf8');

const TRIVIAL =
  'def decide(view): return next(c for c in view["legalActions"] if c["action"] in ("check", "call"))';

const CONTESTS = [
  {
    player: 'a small poker bot',
    peer: 'PyPokerEngine',
    target: 3,
    texts: { 'main.py': textOf('main.py'), 'strategy.py': textOf('strategy.py') },
  },
  { player: 'a trivial player', peer: 'kaggle-environments', target: 5, texts: { 'main.py': TRIVIAL } },
];

const folder = scratchFolder();
const interpreter = join(folder, 'bin', 'python');
const run = (...args) => execFileSync(interpreter, ['-B', ...args], { encoding: 'utf8' });
try {
  execFileSync(PYTHON, ['-m', 'venv', folder]);
  const install = (...args) => run('-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...args);
  install('PyPokerEngine==1.0.1', 'jsonschema', 'requests');
  // Its other games need gigabytes of packages, and it leaves out those that it cannot load.
  install('--no-deps', '--no-compile', 'kaggle-environments==1.33.3');
  const python = await preparePython(interpreter);

  const rows = [];
  for (const { player, peer, target, texts } of CONTESTS) {
    const episode = async () => (await playPokerEpisode({ files: filesOf(texts) }, { python })).decisions;
    const [theirRates, ourRates] = [[], []];
    for (let round = 0; round < sized(3); round++) {
      theirRates.push(
        Number(run(join(PEERS, 'rates.py'), peer, `${SECONDS_PER_ROUND}`).trim().split('\n').at(-1)),
      );
      ourRates.push(
        (await ratesSideBySide({ episode }, { rounds: 1, secondsPerRound: SECONDS_PER_ROUND })).episode,
      );
    }
    const [theirs, ours] = [theirRates, ourRates].map((rates) => percentile(rates, 0.5));
    rows.push({
      player,
      peer,
      "the peer's decisions/s": whole(theirs),
      ours: whole(ours),
      ratio: (ours / theirs).toFixed(2),
      target: atLeast(ours / theirs, target),
    });
  }
  console.log(
    'One heads-up poker episode at a time, with the start of two isolated interpreters in each. The peers run their',
    'players inside their own process, on the same Python. kaggle-environments plays rock, paper, scissors.\n',
  );
  printTable(rows);
} finally {
  rmSync(folder, { recursive: true });
}
