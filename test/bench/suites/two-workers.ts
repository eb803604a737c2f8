import { availableParallelism } from 'node:os';
import { bot, createMatch } from '../../e2e/poker/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { printTable, whole } from '../report.js';

const MATCHES = 6;
const HANDS = 4000;

async function handsPerSecond(client, maxHands) {
  const start = performance.now();
  const request = (seed) => ({ players: [bot('equity'), bot('equity')], maxHands, rebuyOnBust: true, seed });
  await Promise.all(
    Array.from({ length: MATCHES }, async (_, index) =>
      (await createMatch(client, request(`${index}`))).ended(),
    ),
  );
  return (MATCHES * maxHands * 1000) / (performance.now() - start);
}

/** Gives a worker one core of its own, as a pod's CPU limit would. */
function confine({ spec }, core) {
  spec.args = ['--cpu-list', String(core), spec.command, ...spec.args];
  spec.command = 'taskset';
}

const arena = await Deployment.start({ topology: 'cluster', apis: 1, workers: 2 });
try {
  const client = await new ArenaClient().connect(arena.address);
  const rows = [];
  for (const cores of ['all', 'one']) {
    if (cores === 'one') arena.workers.forEach(confine);
    await Promise.all(arena.workers.map((worker) => worker.stop()));
    const rates = [];
    for (const worker of arena.workers) {
      await worker.start();
      await handsPerSecond(client, HANDS / 4);
      rates.push(await handsPerSecond(client, HANDS));
    }
    rows.push({
      'cores for each worker': cores,
      'one worker, hands per second': whole(rates[0]),
      'two workers': whole(rates[1]),
      ratio: (rates[1] / rates[0]).toFixed(2),
    });
  }
  console.log(
    `${MATCHES} heads-up matches of the equity policy at once, ${whole(HANDS)} hands each. The API, PostgreSQL and ` +
      `Redis share the same ${availableParallelism()} cores. Needs taskset, so Linux.\n`,
  );
  printTable(rows);
} finally {
  await arena.remove();
}
