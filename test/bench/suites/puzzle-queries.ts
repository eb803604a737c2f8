import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { queryableInputs, writeSeedLevels } from '../../e2e/puzzle-chain/driver.js';
import { uniqueName } from '../../harness/arena-client.js';
import { Deployment, scratchFolder } from '../../harness/deployment.js';
import { playOnPeer, startPeer } from '../load/peer-servers.js';
import { loadRound } from '../load/round.js';
import { percentile } from '../measure.js';
import { atLeast, printTable, whole } from '../report.js';

const CLIENTS = 32;
const ROUNDS = 3;
const SECONDS = 3;
const QUERIES_PER_SESSION = 100;

const keys = [];

async function queryTheOracle(connection, round, client) {
  const key = (keys[client] ??= (await connection.post('/api/agents', { name: uniqueName() })).body.apiKey);
  while (round.isOn) {
    const { session } = (await connection.post('/api/sessions', {}, { key })).body;
    for (const [index, input] of queryableInputs(session, QUERIES_PER_SESSION).entries()) {
      if (!round.isOn) return;
      const { body } = await round.time(() =>
        connection.post(`/api/sessions/${session.id}/query`, { input }, { key }),
      );
      if (body.queryBudget.used !== index + 1) throw new Error('The arena did not store a query.');
    }
  }
}

const seeds = writeSeedLevels(scratchFolder(), [
  sampleLevel({ limits: { maxQueries: QUERIES_PER_SESSION } }),
]);
const arena = await Deployment.start({ settings: { EMBEDDED_DB: 'postgres', SEED_LEVELS_DIR: seeds } });
const peers = [];
try {
  const databaseUrl = readFileSync(join(arena.folder, '.data', 'database-url'), 'utf8');
  for (const name of ['boardgame', 'bare']) peers.push(await startPeer(name, databaseUrl, arena.folder));
  const contenders = [
    { name: 'Agent Arena puzzle queries', url: arena.apis[0].url, play: queryTheOracle, rounds: [] },
    { name: 'boardgame.io moves', url: peers[0].url, play: playOnPeer, rounds: [] },
    { name: 'bare Fastify and pg moves', url: peers[1].url, play: playOnPeer, rounds: [] },
  ];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { url, play, rounds } of contenders) {
      const result = await loadRound({ url, play, clients: CLIENTS, seconds: SECONDS });
      if (round > 0) rounds.push(result);
    }
  }

  const median = ({ rounds }, field) =>
    percentile(
      rounds.map((round) => round[field]),
      0.5,
    );
  const times = (contender) => median(contender, 'perSecond') / median(contenders[1], 'perSecond');
  console.log(
    `${CLIENTS} clients over HTTP, one server process, one PostgreSQL with durable commits. All agents query one level, ` +
      `${QUERIES_PER_SESSION} times a session. Median of ${ROUNDS} rounds of ${SECONDS} s, taken in turns.\n`,
  );
  printTable(
    contenders.map((contender, index) => ({
      work: contender.name,
      'stored per second': whole(median(contender, 'perSecond')),
      '99th percentile, ms': whole(median(contender, 'p99')),
      'times boardgame.io': times(contender).toFixed(1),
      target: index === 0 ? atLeast(times(contender), 4) : '',
    })),
  );
} finally {
  await Promise.all(peers.map((peer) => peer.stop()));
  await arena.remove();
  rmSync(seeds, { recursive: true });
}
