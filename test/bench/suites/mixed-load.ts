import { setTimeout as sleep } from 'node:timers/promises';
import { Deployment } from '../../harness/deployment.js';
import { playPoker, playQualifier, queryPuzzles } from '../load/arena-players.js';
import { readMetric, residentMegabytes } from '../load/read-metric.js';
import { loadRound } from '../load/round.js';
import { percentile } from '../measure.js';
import { atMost, printTable, whole } from '../report.js';

const MINUTES = Number(process.env.MIXED_LOAD_MINUTES ?? 10);
const PERIODS = 5;
const SAMPLE_MS = 2000;

const CALLER = `export const decide = ({ legalActions }) => legalActions.find(({ action }) => /check|call/.test(action));`;

const autoRun = (player, maxHands) => async (connection, round) => {
  while (round.isOn) {
    const players = [
      { name: 'Guest', ...player },
      { name: 'House', policy: 'random' },
    ];
    const { matchId } = (await connection.post('/api/matches', { players, maxHands, rebuyOnBust: true }))
      .body;
    while ((await connection.get(`/api/matches/${matchId}?wait=30`)).body.status === 'running');
    await connection.get(`/api/matches/${matchId}/replay`);
  }
};

async function spectate(connection, round) {
  const pages = ['/api/leaderboard', '/api/leaderboards', '/api/agents', '/api/matches', '/v1/matches'];
  for (let read = 0; round.isOn; await sleep(100)) await connection.get(pages[read++ % pages.length]);
}

const PLAYERS = [
  ...Array(8).fill(playQualifier),
  ...Array(4).fill(playPoker),
  ...Array(2).fill(queryPuzzles),
  autoRun({ policy: 'tight' }, 1000),
  autoRun({ source: CALLER }, 100),
  spectate,
];

const arena = await Deployment.start({ topology: 'cluster', apis: 1 });
const gauges = Object.fromEntries(
  Object.entries({ API: arena.apis[0], worker: arena.workers[0] }).flatMap(([role, arenaProcess]) => [
    [`${role} resident`, () => residentMegabytes(arenaProcess)],
    [`${role} heap`, async () => (await readMetric(arenaProcess, 'nodejs_heap_size_used_bytes')) / 1e6],
  ]),
);
try {
  const seconds = MINUTES * 60;
  const start = performance.now();
  const samples = [];
  const periodNow = () => Math.floor(((performance.now() - start) / 1000 / seconds) * PERIODS);
  const sample = async () => {
    for (; periodNow() < PERIODS; await sleep(SAMPLE_MS)) {
      for (const [gauge, read] of Object.entries(gauges))
        samples.push({ period: periodNow(), gauge, mb: await read() });
    }
  };
  const play = (connection, round, index) => PLAYERS[index](connection, round);
  const [load] = await Promise.all([
    loadRound({ url: arena.apis[0].url, clients: PLAYERS.length, seconds, play }),
    sample(),
  ]);

  console.log(
    `${MINUTES} minutes of all three games, auto-run, submitted code and spectators, on one API process and one ` +
      `worker: ${whole(load.perSecond * seconds)} moves sent. Median megabytes in each fifth of the time.\n`,
  );
  printTable(
    Object.keys(gauges).map((gauge) => {
      const medians = Array.from({ length: PERIODS }, (_, period) =>
        percentile(
          samples.filter((each) => each.gauge === gauge && each.period === period).map(({ mb }) => mb),
          0.5,
        ),
      );
      const growth = medians.at(-1) / medians[2];
      return {
        memory: gauge,
        'by fifth, MB': medians.map(whole).join(', '),
        'last over middle': `${growth.toFixed(2)} (${atMost(growth, 1.1)})`,
      };
    }),
  );
} finally {
  await arena.remove();
}
