import { setTimeout as sleep } from 'node:timers/promises';
import { largestLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { PuzzlePlayer } from '../../e2e/puzzle-chain/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { Connection } from '../load/connection.js';
import { crowdedChain } from '../load/crowded-chain.js';
import { percentile, ratesSideBySide } from '../measure.js';
import { atMost, printTable, whole } from '../report.js';

const VALIDATIONS = 5;
const deployments = [];

async function arenaWith(size) {
  const deployment = await Deployment.start({ settings: { EMBEDDED_DB: 'postgres' } });
  deployments.push(deployment);
  const arena = await new ArenaClient().connect(deployment.address);
  await arena.sql(crowdedChain(size));
  const player = await PuzzlePlayer.join(arena);
  await player.solve();
  const connection = new Connection(arena.url);
  return {
    player,
    connection,
    read: (path) => connection.get(path, { key: player.agent.key }).then(() => 1),
  };
}

async function compareReads(small, large) {
  const rows = [];
  for (const path of ['/api/progress', '/api/leaderboards']) {
    const rates = await ratesSideBySide({ small: () => small.read(path), large: () => large.read(path) });
    const ratio = rates.small / rates.large;
    rows.push({
      read: path,
      '1,000 levels and 10,000 agents, ms': (1000 / rates.small).toFixed(2),
      'ten times that, ms': (1000 / rates.large).toFixed(2),
      ratio: ratio.toFixed(2),
      target: atMost(ratio, 2),
    });
  }
  console.log(
    'One client reads from two arenas in turns. Their tables are filled directly, and nothing is cached.\n',
  );
  printTable(rows);
}

async function timeReadsDuring(work, { read }, times) {
  let isOver = false;
  const done = work().finally(() => (isOver = true));
  while (!isOver) {
    const start = performance.now();
    await read('/api/progress');
    times.push(performance.now() - start);
  }
  await done;
}

async function compareWithValidation(arena) {
  const validate = async () => {
    const { status, text } = await arena.player.validate(largestLevel());
    if (status !== 200) throw new Error(text);
  };
  await validate();
  const times = { 'nothing else': [], 'the largest level validating': [] };
  const durations = [];
  for (let round = 0; round < VALIDATIONS; round++) {
    const start = performance.now();
    await timeReadsDuring(validate, arena, times['the largest level validating']);
    durations.push(performance.now() - start);
    await timeReadsDuring(() => sleep(durations.at(-1)), arena, times['nothing else']);
  }
  console.log(
    `Progress reads from one process that is both API and worker. The largest level (12 steps, 64 items, 2,000 x 10) ` +
      `takes ${whole(percentile(durations, 0.5))} ms to validate.\n`,
  );
  printTable(
    Object.entries(times).map(([beside, samples]) => ({
      beside,
      'median, ms': percentile(samples, 0.5).toFixed(2),
      '99th percentile, ms': percentile(samples, 0.99).toFixed(2),
      'slowest, ms': percentile(samples, 1).toFixed(2),
    })),
  );
}

try {
  const small = await arenaWith({ levels: 1_000, agents: 10_000 });
  const large = await arenaWith({ levels: 10_000, agents: 100_000 });
  await compareReads(small, large);
  await compareWithValidation(small);
  await Promise.all([small, large].map(({ connection }) => connection.close()));
} finally {
  await Promise.all(deployments.map((deployment) => deployment.remove()));
}
