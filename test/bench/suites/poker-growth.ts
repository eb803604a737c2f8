import { bot, createMatch } from '../../e2e/poker/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { Connection } from '../load/connection.js';
import { percentile, ratesSideBySide } from '../measure.js';
import { atMost, printTable } from '../report.js';

const ROUNDS = 60;
const MAX_STEPS = 500;

/** Two hands that are checked down, so that each seat has the button once. */
const TWO_HANDS = [1, 2].flatMap(() => ['call', ...Array(7).fill('check')]);

const opened = [];

async function arenaWithNames(names) {
  const deployment = await Deployment.start({ settings: { EMBEDDED_DB: 'postgres' } });
  const connection = new Connection(deployment.address.urls[0]);
  opened.push({ deployment, connection });
  const arena = await new ArenaClient().connect(deployment.address);
  await arena.sql(`
    INSERT INTO poker_totals (kind, name, counters, ranked, profit_ratio, played_at)
    SELECT 'guest', 'name ' || n, '{"hands": 50}', json_build_object('matches', 1, 'wins', 0, 'hands', 50, 'net', net,
      'buyIns', 1000, 'netBigBlinds', net / 20.0), net / 1000.0, now() - n * interval '1 second'
    FROM (SELECT n, (random() * 2000)::int - 1000 AS net FROM generate_series(1, ${names}) AS n) AS names;
    ANALYZE poker_totals`);
  return { arena, connection };
}

/** Two seats that fold play a hand in one step. */
async function matchAtHand(arena, handNumber) {
  const request = {
    players: [bot('fold'), bot('fold')],
    autoRun: false,
    maxHands: 100_000,
    startingStack: 1e6,
  };
  const match = await createMatch(arena, request);
  for (let left = handNumber - 1; left > 0; left -= MAX_STEPS) await match.auto(Math.min(left, MAX_STEPS));
  return match;
}

async function compareMoves({ arena, connection }) {
  const times = { early: [], late: [] };
  const late = await matchAtHand(arena, 10_000);
  for (let round = 0; round < ROUNDS; round++) {
    const matches = { early: await matchAtHand(arena, 10), late };
    for (const action of TWO_HANDS) {
      for (const [when, { path }] of Object.entries(matches)) {
        const start = performance.now();
        await connection.post(`${path}/act`, { action });
        times[when].push(performance.now() - start);
      }
    }
  }
  console.log('One client moves in two matches in turns, over HTTP with durable commits. Medians.\n');
  printTable([
    row(
      'a move',
      'hand 10',
      'hand 10,000',
      [times.early, times.late].map((ms) => percentile(ms, 0.5)),
      1.2,
    ),
  ]);
}

async function compareReads(small, large) {
  const rows = [];
  for (const path of ['/api/leaderboard', '/api/agents']) {
    const read = ({ connection }) => connection.get(path).then(() => 1);
    const rates = await ratesSideBySide({ small: () => read(small), large: () => read(large) });
    rows.push(row(path, '10,000 names', '100,000 names', [1000 / rates.small, 1000 / rates.large], 2));
  }
  console.log(
    'One client reads from two arenas in turns. Their totals are filled directly, and nothing is cached.\n',
  );
  printTable(rows);
}

function row(work, less, more, [lessMs, moreMs], target) {
  const ratio = moreMs / lessMs;
  return {
    work,
    [`${less}, ms`]: lessMs.toFixed(2),
    [`${more}, ms`]: moreMs.toFixed(2),
    ratio: ratio.toFixed(2),
    target: atMost(ratio, target),
  };
}

try {
  const [small, large] = [await arenaWithNames(10_000), await arenaWithNames(100_000)];
  await compareReads(small, large);
  await compareMoves(small);
} finally {
  await Promise.all(
    opened.flatMap(({ deployment, connection }) => [connection.close(), deployment.remove()]),
  );
}
