import { Deployment } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { Connection } from '../load/connection.js';
import { readMetric, residentMegabytes } from '../load/read-metric.js';
import { percentile } from '../measure.js';
import { atMost, printTable, whole } from '../report.js';

const WAITING = 5000;
const WOKEN = 1000;
const OPENED_AT_ONCE = 20;

const players = ['One', 'Two'].map((name) => ({ name, remote: true }));

/** A new match whose idle seat waits on `url` until it must act. */
async function seatWaitingOn(url, creator) {
  const created = await creator.post('/api/matches', { players, actionTimeoutSeconds: 3600 });
  const { matchId, seatKeys, toAct } = created.body;
  const path = `/api/matches/${matchId}`;
  const connection = new Connection(url);
  const wait = async () => {
    const view = `${path}/view?seat=${1 - toAct}&seatKey=${seatKeys[1 - toAct]}&wait=30`;
    while ((await connection.get(view)).body.toAct === toAct);
    return performance.now();
  };
  // Those that are never woken end when their connection is closed.
  const wokenAt = wait().catch(() => undefined);
  return { connection, wokenAt, path, move: { seat: toAct, seatKey: seatKeys[toAct], action: 'call' } };
}

const arena = await Deployment.start({ topology: 'cluster', apis: 2 });
const [holding, moving] = arena.apis;
const creators = Array.from({ length: OPENED_AT_ONCE }, () => new Connection(moving.url));
const seats = [];
try {
  const idle = await residentMegabytes(holding);
  while (seats.length < WAITING) {
    seats.push(...(await Promise.all(creators.map((creator) => seatWaitingOn(holding.url, creator)))));
  }
  await eventually(async () => (await readMetric(holding, 'arena_waiting_requests')) === WAITING);
  const loaded = await residentMegabytes(holding);

  const [sinceSent, sinceAcknowledged] = [[], []];
  for (const { path, move, wokenAt } of seats.slice(0, WOKEN)) {
    const sentAt = performance.now();
    await creators[0].post(`${path}/act`, move);
    const acknowledgedAt = performance.now();
    sinceSent.push((await wokenAt) - sentAt);
    sinceAcknowledged.push((await wokenAt) - acknowledgedAt);
  }

  console.log(
    `${whole(WAITING)} seats of as many poker matches wait on one API process. ${whole(WOKEN)} are then woken, one ` +
      `at a time, by a move on another process. Its commit lies between the move's sending and its acknowledgement.\n`,
  );
  const most = Math.max(loaded, await residentMegabytes(holding));
  printTable([{ 'idle, MB': whole(idle), 'holding them, MB': whole(most), target: atMost(most, 400) }]);
  printTable(
    Object.entries({ sent: sinceSent, acknowledged: sinceAcknowledged }).map(([moment, times]) => ({
      'woken seat has its view, after the move was': moment,
      'median, ms': percentile(times, 0.5).toFixed(1),
      '99th percentile, ms': percentile(times, 0.99).toFixed(1),
    })),
  );
} finally {
  await Promise.all([...creators, ...seats.map(({ connection }) => connection)].map((each) => each.close()));
  await arena.remove();
}
