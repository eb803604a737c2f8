import { Deployment } from '../../harness/deployment.js';
import { Connection } from '../load/connection.js';
import { percentile } from '../measure.js';
import { atMost, printTable, whole } from '../report.js';

const MATCHES = 200;
const TURN_SECONDS = 2;
const TURNS = 9;
const TARGET_MS = 250;

const SETUPS = {
  'one process, queues in PostgreSQL': 'single',
  'two API processes and a worker, Redis': 'cluster',
};

/** The milliseconds from each deadline that the entrant let pass until it held the next envelope. */
async function delaysIn(connection, key, matchId) {
  const delays = [];
  const path = `/v1/matches/${matchId}`;
  let last = await connection.get(`${path}/turn`, { key });
  while (last.body.phase === 'awaiting_action' && last.body.turn <= TURNS) {
    const { turn, deadline_at } = last.body;
    const acts = turn % 3 === 0;
    if (acts) {
      const action = { verb: 'guard', diary: 'Still here.' };
      await connection.post(`${path}/actions`, { turn, action }, { key, expected: [409] });
    }
    last = await connection.get(`${path}/turn?wait=30`, {
      key,
      headers: { 'if-none-match': last.headers.etag },
    });
    if (!acts) delays.push(Date.now() - Date.parse(deadline_at));
  }
  return delays;
}

async function measure(topology) {
  const deployment = await Deployment.start({ topology });
  const { urls } = deployment.address;
  const connections = Array.from(
    { length: MATCHES },
    (_, index) => new Connection(urls[index % urls.length]),
  );
  try {
    const keys = await Promise.all(
      connections.map(
        async (connection, index) =>
          (await connection.post('/api/agents', { name: `entrant ${index}` })).body.apiKey,
      ),
    );
    const matches = [];
    for (const [index, connection] of connections.entries()) {
      const key = keys[index];
      const { body } = await connection.post(
        '/api/qualifier/tables',
        { turn_deadline_seconds: TURN_SECONDS },
        { key },
      );
      matches.push(delaysIn(connection, key, body.match_id));
    }
    return (await Promise.all(matches)).flat();
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
    await deployment.remove();
  }
}

console.log(
  `${MATCHES} matches at once, opened back to back, each of one entrant and the house, with ${TURN_SECONDS} s turns.`,
  '\nThe entrant lets two deadlines in three pass, and times the arrival of the next turn on a held poll.\n',
);
const rows = [];
for (const [setup, topology] of Object.entries(SETUPS)) {
  const delays = await measure(topology);
  const p99 = percentile(delays, 0.99);
  rows.push({
    setup,
    deadlines: whole(delays.length),
    'median, ms': percentile(delays, 0.5),
    '99th percentile, ms': p99,
    target: atMost(p99, TARGET_MS),
  });
}
printTable(rows);
