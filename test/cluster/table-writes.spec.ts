import { randomUUID } from 'node:crypto';
import { TableWrites } from '../../src/games/poker/storage/table-writes.js';
import { useDatabase } from './use-database.js';

const openPod = useDatabase();
let dataSource, sql;
beforeAll(async () => ({ dataSource, sql } = await openPod()));

async function openTables(count) {
  const ids = Array.from({ length: count }, () => randomUUID());
  await sql.rows(
    `WITH opened AS (
       INSERT INTO poker_matches (id, kind, status, setup, created_at)
       SELECT unnest($1::uuid[]), 'practice', 'running', '{}', now() RETURNING id)
     INSERT INTO poker_tables (id, revision, state) SELECT id, 0, '' FROM opened`,
    [ids],
  );
  return ids;
}

/** A change that finishes the hand with the number of its revision. */
const changeOf = (id, { revision = 1, state = 'moved', hands = state } = {}) => ({
  next: { id, revision, state },
  work: null,
  deadline: Date.now(),
  handRows: [{ firstHand: revision, lastHand: revision, hands, checkpoint: null }],
  journal: null,
});

const handsOf = async (id) =>
  (await sql.rows('SELECT hands FROM poker_hands WHERE match_id = $1 ORDER BY last_hand', [id])).map(
    ({ hands }) => hands,
  );

function writeTogether(changes, through = sql) {
  const writes = new TableWrites(through);
  return changes.map((change) => writes.withOthers(change));
}

const outcomesOf = async (writes) => (await Promise.allSettled(writes)).map((each) => each.value ?? 'failed');

test('a change that the database rejects fails alone', async () => {
  const [first, bad, last] = await openTables(3);
  const writes = writeTogether([changeOf(first), changeOf(bad, { hands: '\0' }), changeOf(last)]);
  expect(await outcomesOf(writes)).toEqual([true, 'failed', true]);
  expect(await Promise.all([first, bad, last].map(handsOf))).toEqual([['moved'], [], ['moved']]);
});

test('changes whose answer was lost all fail, since being told "not saved" would play them again', async () => {
  const ids = await openTables(2);
  const losingOneAnswer = {
    first: (...statement) => sql.first(...statement),
    async rows(...statement) {
      await sql.rows(...statement);
      throw new Error('Connection terminated unexpectedly');
    },
  };
  const writes = writeTogether([changeOf(ids[0]), changeOf(ids[1])], losingOneAnswer);
  expect(await outcomesOf(writes)).toEqual(['failed', 'failed']);
  expect(await Promise.all(ids.map(handsOf))).toEqual([['moved'], ['moved']]);
});

test('a locked table holds up only its own change', async () => {
  const [locked, free] = await openTables(2);
  const { waiting } = await dataSource.transaction(async (transaction) => {
    await transaction.query('SELECT FROM poker_tables WHERE id = $1 FOR UPDATE', [locked]);
    const [waiting, passing] = writeTogether([changeOf(locked), changeOf(free)]);
    expect(await passing).toBe(true);
    return { waiting };
  });
  expect(await waiting).toBe(true);
});

test('of rival changes, within a batch and across pods in opposite orders, the one that is told so is stored', async () => {
  const ids = await openTables(20);
  const pods = [sql, (await openPod()).sql];
  const told = new Map(ids.map((id) => [id, []]));
  for (let revision = 1; revision <= 25; revision++) {
    await Promise.all(
      pods.flatMap((through, pod) => {
        const order = pod === 0 ? [...ids, ...ids] : [...ids, ...ids].reverse();
        const changes = order.map((id, place) => changeOf(id, { revision, state: `${pod} ${place}` }));
        return writeTogether(changes, through).map(async (write, place) => {
          if (await write) told.get(order[place]).push(`${pod} ${place}`);
        });
      }),
    );
  }
  for (const [id, saved] of told) expect([saved.length, saved]).toEqual([25, await handsOf(id)]);
});
