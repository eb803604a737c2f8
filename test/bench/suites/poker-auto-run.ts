import { execFile } from 'node:child_process';
import { Writable } from 'node:stream';
import { promisify } from 'node:util';
import { bot, createMatch, rosterEntry } from '../../e2e/poker/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { percentile, ratesSideBySide } from '../measure.js';
import { playPokerTs } from '../load/poker-ts-hands.js';
import { atLeast, atMost, printTable, whole } from '../report.js';

const LONG = 100_000;
const SHORT = 10_000;
const FLAT = 1.2;

const deployment = await Deployment.start({ topology: 'cluster', apis: 1, workers: 1 });
const arena = new ArenaClient();
const players = [bot('random'), bot('random')];
let handsAsked = 0;

async function autoRun(maxHands) {
  const match = await createMatch(arena, { players, maxHands, rebuyOnBust: true });
  handsAsked += maxHands;
  return { ...match, ...(await match.ended()) };
}

async function compareRates() {
  const { ours, peer } = await ratesSideBySide(
    { ours: async () => (await autoRun(LONG)).handsPlayed, peer: () => playPokerTs(2, 500) },
    { rounds: 3 },
  );
  console.log(
    `Heads-up matches of ${whole(LONG)} random hands, one at a time, from the request to the stored result: one worker, ` +
      'PostgreSQL with durable commits, and Redis. poker-ts plays in memory and stores nothing.\n',
  );
  const ratio = ours / peer;
  printTable([
    {
      'stored hands per s': whole(ours),
      'poker-ts': whole(peer),
      ratio: ratio.toFixed(2),
      target: atLeast(ratio, 0.5),
    },
  ]);
}

async function peakMegabytes({ child }, work) {
  let isOver = false;
  const done = work().finally(() => (isOver = true));
  let peak = 0;
  while (!isOver) {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)]);
    peak = Math.max(peak, Number(stdout) / 1024);
    await Promise.race([done, new Promise((resume) => setTimeout(resume, 50))]);
  }
  await done;
  return peak;
}

async function compareMemory() {
  const matches = {};
  const discard = () => Writable.toWeb(new Writable({ write: (_bytes, _encoding, next) => next() }));
  const works = {
    'a worker playing': [deployment.workers[0], async (hands) => (matches[hands] = await autoRun(hands))],
    'the API sending the replay': [
      deployment.apis[0],
      async (hands) => (await fetch(`${arena.url}${matches[hands].path}/replay`)).body.pipeTo(discard()),
    ],
  };
  const rows = [];
  for (const [work, [service, run]] of Object.entries(works)) {
    const short = await peakMegabytes(service, async () => {
      for (let hands = 0; hands < LONG; hands += SHORT) await run(SHORT);
    });
    const long = await peakMegabytes(service, () => run(LONG));
    const target = atMost(long / short, FLAT);
    rows.push({
      work,
      '10,000 hands, MB': whole(short),
      '100,000 hands, MB': whole(long),
      ratio: (long / short).toFixed(2),
      target,
    });
  }
  console.log('Peak resident memory over ten matches of 10,000 hands, then over one of 100,000.\n');
  printTable(rows);
}

async function compareWaits() {
  async function medianMs() {
    const times = [];
    for (let round = 0; round < 15; round++) {
      const start = performance.now();
      await autoRun(50);
      times.push(performance.now() - start);
    }
    return whole(percentile(times, 0.5));
  }
  const alone = await medianMs();
  const request = { players: [bot('equity'), bot('equity')], maxHands: LONG, rebuyOnBust: true };
  const long = await Promise.all(Array.from({ length: 20 }, () => createMatch(arena, request)));
  const crowded = await medianMs();
  await Promise.all(long.map((match) => match.abort()));
  console.log('The median time for a match of 50 hands, from the request to the result.\n');
  printTable([{ 'alone, ms': alone, 'beside 20 matches of 100,000 hands, ms': crowded }]);
}

try {
  await arena.connect(deployment.address);
  await compareRates();
  await compareMemory();
  await compareWaits();
  const { hands } = await rosterEntry(arena, players[0].name);
  if (hands !== handsAsked) throw new Error(`The statistics have ${hands} of ${handsAsked} hands.`);
} finally {
  await deployment.remove();
}
