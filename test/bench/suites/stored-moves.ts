import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { writeSeedLevels } from '../../e2e/puzzle-chain/driver.js';
import { Deployment, scratchFolder } from '../../harness/deployment.js';
import { playPoker, playQualifier, queryPuzzles } from '../load/arena-players.js';
import { playOnPeer, startPeer } from '../load/peer-servers.js';
import { loadRound } from '../load/round.js';
import { percentile } from '../measure.js';
import { atLeast, printTable, whole } from '../report.js';

const CLIENTS = 32;
const ROUNDS = 3;
const SECONDS = 5;

async function medians(contenders) {
  const rounds = contenders.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { url, play }] of contenders.entries()) {
      const result = await loadRound({ url, play, clients: CLIENTS, seconds: SECONDS });
      if (round > 0) rounds[index].push(result);
    }
  }
  const median = (results, field) =>
    percentile(
      results.map((result) => result[field]),
      0.5,
    );
  return rounds.map((results) => ({ perSecond: median(results, 'perSecond'), p99: median(results, 'p99') }));
}

const seeds = writeSeedLevels(scratchFolder(), [sampleLevel({ limits: { maxQueries: 100 } })]);
// Turns are long, so that the matches which a round leaves behind cost the next contender nothing.
const settings = { EMBEDDED_DB: 'postgres', SEED_LEVELS_DIR: seeds, QUALIFIER_TURN_SECONDS: '600' };
const arena = await Deployment.start({ settings });
const peers = [];
try {
  const databaseUrl = readFileSync(join(arena.folder, '.data', 'database-url'), 'utf8');
  for (const name of ['boardgame', 'bare']) peers.push(await startPeer(name, databaseUrl, arena.folder));
  const [{ url }] = arena.apis;
  const contenders = [
    { work: 'boardgame.io moves', url: peers[0].url, play: playOnPeer },
    { work: 'bare Fastify and pg moves', url: peers[1].url, play: playOnPeer },
    { work: 'poker moves', url, play: playPoker, overBoardgame: 5, ofBare: 0.5 },
    { work: 'Qualifier actions, with their polls', url, play: playQualifier, overBoardgame: 4 },
    { work: 'puzzle queries', url, play: queryPuzzles, overBoardgame: 4 },
  ];
  const results = await medians(contenders);
  const [boardgame, bare] = results;
  const judged = (ratio, target) => `${ratio.toFixed(2)}${target ? ` (${atLeast(ratio, target)})` : ''}`;

  console.log(
    `${CLIENTS} clients over HTTP, one server process, one PostgreSQL with durable commits, all on this machine. ` +
      `Median of ${ROUNDS} rounds of ${SECONDS} s, taken in turns.\n`,
  );
  printTable(
    contenders.map(({ work, overBoardgame, ofBare }, index) => ({
      work,
      'stored per second': whole(results[index].perSecond),
      '99th percentile, ms': whole(results[index].p99),
      'times boardgame.io': judged(results[index].perSecond / boardgame.perSecond, overBoardgame),
      'of the bare ceiling': judged(results[index].perSecond / bare.perSecond, ofBare),
    })),
  );
} finally {
  await Promise.all(peers.map((peer) => peer.stop()));
  await arena.remove();
  rmSync(seeds, { recursive: true });
}
