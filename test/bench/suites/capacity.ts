import { rmSync } from 'node:fs';
import { sampleLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { bot, createMatch } from '../../e2e/poker/driver.js';
import { writeSeedLevels } from '../../e2e/puzzle-chain/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment, scratchFolder } from '../../harness/deployment.js';
import { playPoker, playQualifier, queryPuzzles } from '../load/arena-players.js';
import { cpuMicroseconds } from '../load/cpu-time.js';
import { loadRound } from '../load/round.js';
import { printTable, whole } from '../report.js';

const CLIENTS = 32;
const SECONDS = 8;

const seeds = writeSeedLevels(scratchFolder(), [sampleLevel({ limits: { maxQueries: 100 } })]);
const settings = { SEED_LEVELS_DIR: seeds, QUALIFIER_TURN_SECONDS: '600' };
const deployment = await Deployment.start({ topology: 'cluster', apis: 1, settings });
const arena = new ArenaClient();

const overHttp = (play) => async () =>
  (await loadRound({ url: arena.url, clients: CLIENTS, seconds: SECONDS, play })).perSecond * SECONDS;

const autoRun = (policy, maxHands) => async () => {
  const match = await createMatch(arena, {
    players: [bot(policy), bot(policy)],
    maxHands,
    rebuyOnBust: true,
  });
  return (await match.ended()).handsPlayed;
};

const WORKS = {
  'a poker move': overHttp(playPoker),
  'a Qualifier action and its poll': overHttp(playQualifier),
  'a puzzle query': overHttp(queryPuzzles),
  'an auto-run hand of `random`': autoRun('random', 100_000),
  'an auto-run hand of `equity`': autoRun('equity', 10_000),
};

async function spentSoFar() {
  const [{ stored, logged, postmaster }] = await arena.sql(
    `SELECT pg_database_size(current_database()) AS stored, pg_current_wal_lsn() - '0/0' AS logged,
       pg_read_file('postmaster.pid') AS postmaster`,
  );
  return {
    'API, µs': cpuMicroseconds(deployment.apis[0].child.pid),
    'worker, µs': cpuMicroseconds(deployment.workers[0].child.pid),
    'PostgreSQL, µs': cpuMicroseconds(parseInt(postmaster)),
    'Redis, µs': cpuMicroseconds(deployment.redis.child.pid),
    'bytes stored': Number(stored),
    'bytes of WAL': Number(logged),
  };
}

try {
  await arena.connect(deployment.address);
  const rows = [];
  for (const [work, run] of Object.entries(WORKS)) {
    await run();
    const before = await spentSoFar();
    const units = await run();
    const after = Object.entries(await spentSoFar());
    const costs = after.map(([cost, total]) => [cost, whole((total - before[cost]) / units)]);
    rows.push({ work, ...Object.fromEntries(costs) });
  }
  console.log(
    'Processor time and bytes for each unit of work, on one API process and one worker, after a round to warm up. ' +
      'Opening matches and sessions is included. Reads /proc, so Linux.\n',
  );
  printTable(rows);
} finally {
  await deployment.remove();
  rmSync(seeds, { recursive: true });
}
