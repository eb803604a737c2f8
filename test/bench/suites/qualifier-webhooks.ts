import { once } from 'node:events';
import { createServer } from 'node:http';
import { loadavg } from 'node:os';
import { json } from 'node:stream/consumers';
import { Deployment } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { Connection } from '../load/connection.js';
import { percentile } from '../measure.js';
import { atMost, printTable, whole } from '../report.js';

const KEYS = 100;
const HANGING_KEYS = 150;
const TABLES_PER_KEY = 10;
const TURN_SECONDS = 30;
const TARGET_MS = 3000;

const SETUPS = {
  'one process, queues in PostgreSQL': 'single',
  'two API processes and a worker, Redis': 'cluster',
};

async function startReceiver(handle) {
  const server = createServer(handle).listen({ port: 0, host: '127.0.0.1', backlog: 4096 });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** Each key opens its tables back to back, and all keys do so at once. */
async function openTables(urls, keyCount, name, webhook_url) {
  const connections = Array.from(
    { length: keyCount },
    (_, index) => new Connection(urls[index % urls.length]),
  );
  const table = { webhook_url, turn_deadline_seconds: TURN_SECONDS };
  await Promise.all(
    connections.map(async (connection, index) => {
      const key = (await connection.post('/api/agents', { name: `${name} ${index}` })).body.apiKey;
      for (let opened = 0; opened < TABLES_PER_KEY; opened++) {
        // On a starved machine a request can wait too long for the database, and is then sent again.
        const options = { key, headers: { 'idempotency-key': `open-table-${opened}` }, expected: [503] };
        await eventually(
          async () => (await connection.post('/api/qualifier/tables', table, options)).status === 201,
        );
      }
      await connection.close();
    }),
  );
}

/** The milliseconds from the opening of each table's first turn until its receiver held the envelope. */
async function measure(topology, hangingKeys) {
  const delays = new Map();
  const prompt = await startReceiver(async (request, response) => {
    const { match_id, turn, deadline_at } = await json(request);
    const openedAt = Date.parse(deadline_at) - TURN_SECONDS * 1000;
    if (turn === 1 && !delays.has(match_id)) delays.set(match_id, Date.now() - openedAt);
    response.end();
  });
  const hanging = await startReceiver(() => undefined);
  const deployment = await Deployment.start({ topology });
  try {
    const { urls } = deployment.address;
    await openTables(urls, hangingKeys, 'hanging', hanging.url);
    await openTables(urls, KEYS, 'prompt', prompt.url);
    const tables = KEYS * TABLES_PER_KEY;
    await Promise.allSettled([eventually(() => delays.size === tables, { seconds: TURN_SECONDS })]);
    return [...delays.values(), ...Array(tables - delays.size).fill(Infinity)];
  } finally {
    prompt.stop();
    hanging.stop();
    await deployment.remove();
  }
}

console.log(
  `${KEYS} keys at once open ${TABLES_PER_KEY} tables each, with ${TURN_SECONDS} s turns and a receiver that answers at once.`,
  `\nJust before, each key whose receiver hangs opens ${TABLES_PER_KEY} too. A delivery is timed from the opening of its turn.\n`,
);
const rows = [];
for (const [setup, topology] of Object.entries(SETUPS)) {
  for (const hangingKeys of [0, HANGING_KEYS]) {
    const delays = await measure(topology, hangingKeys);
    const p99 = percentile(delays, 0.99);
    rows.push({
      setup,
      'receivers that hang': hangingKeys,
      delivered: whole(delays.filter(Number.isFinite).length),
      'median, ms': whole(percentile(delays, 0.5)),
      '99th percentile, ms': whole(p99),
      target: atMost(p99, TARGET_MS),
      'load average': loadavg()[0].toFixed(1),
    });
  }
}
printTable(rows);
