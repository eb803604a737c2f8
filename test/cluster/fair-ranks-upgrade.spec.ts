import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { validateLevel } from '#libs/puzzle-dsl';
import { sampleLevel, steps } from '../../libs/puzzle-dsl/test/sample-level.js';
import { agent, chipResult, house, seatOf } from '../../libs/ratings/test/simulation.js';
import { MIGRATIONS } from '../../src/migrations/index.js';
import { ladderOf } from '../e2e/ladder/driver.js';
import { outcomeOf, PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { scratchFolder } from '../harness/deployment.js';
import { startPostgres } from '../harness/outside-services.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const [star, feeder, sessionId] = [randomUUID(), randomUUID(), randomUUID()];
const SHARED_CHALLENGES = [[1, 2], [3]];
const folder = scratchFolder();
let postgres;

/** Rows in the tables as the first ten migrations leave them. */
async function storeEarlierData(url) {
  const migrations = MIGRATIONS.slice(0, 10);
  const database = await new DataSource({
    type: 'postgres',
    url,
    migrations,
    migrationsTableName: 'schema_migrations',
  }).initialize();
  await database.runMigrations();
  const insert = (table, row) =>
    database.query(
      `INSERT INTO ${table} (${Object.keys(row).join()}) VALUES (${Object.keys(row)
        .map((_, index) => `$${index + 1}`)
        .join()})`,
      Object.values(row),
    );
  const at = new Date('2026-01-01');
  for (const [name, id] of Object.entries({ star, feeder }))
    await insert('agents', { id, name, name_key: name, created_at: at });

  const houses = ['tight', 'pressure', 'gto-lite', 'opponent-model'].map(house);
  const results = {
    poker: chipResult([agent(star, 1), agent(feeder, 1), ...houses], [9000, -9000, 0, 0, 0, 0]),
    qualifier: [star, feeder].map((id, seat) => seatOf(agent(id), { place: seat + 1 })),
  };
  await database.query(`UPDATE ladders SET computed_under = 'method 2, open entry', finish_number = 200`);
  for (const [game, seats] of Object.entries(results)) {
    await database.query(
      `INSERT INTO ladder_results (game, finish_number, match_id, ended_at, seats, agent_ids)
       SELECT $1, n, gen_random_uuid(), now(), $2, $3 FROM generate_series(1, 200) AS n`,
      [game, JSON.stringify(seats), [star, feeder]],
    );
  }
  await insert('ladder_entries', {
    agent_id: star,
    version: 1,
    source_sha256: '0'.repeat(64),
    status: 'settled',
    matches: 200,
    due_at: at,
    created_at: at,
  });

  const seats = [
    { name: 'call', policy: 'call' },
    { name: 'tight' },
    { name: 'feeder' },
    { name: 'star', agentId: star },
    { name: 'alias', agentId: star },
  ];
  await insert('poker_matches', {
    id: randomUUID(),
    kind: 'practice',
    status: 'finished',
    setup: { seats },
    created_at: at,
  });
  const ranked = { matches: 1, wins: 0, hands: 5, net: 0, buyIns: 100, netBigBlinds: 0 };
  for (const { name } of seats)
    await insert('poker_totals', { name, counters: { hands: 5 }, ranked, profit_ratio: 0, played_at: at });
  await insert('poker_journal', {
    entries: JSON.stringify(seats.map(({ name }) => ({ name, counters: { hands: 1 } }))),
  });

  const blind = { publicExamples: [{ input: [], output: [] }], limits: { maxQueries: 0 } };
  const levels = [sampleLevel({ pipeline: steps('add 1') }), sampleLevel({ id: 'blind', ...blind })];
  for (const [index, level] of levels.entries()) {
    await insert('puzzle_levels', {
      position: index + 1,
      level_id: level.id,
      fingerprint: level.id,
      source_hash: Buffer.from(level.id),
      author: 'somebody',
      author_agent_id: index === 0 ? null : feeder,
      package: validateLevel(level).level,
      challenges: JSON.stringify(SHARED_CHALLENGES),
      published_at: at,
    });
    await insert('puzzle_positions', { position: index + 1 });
  }
  await database.query('UPDATE puzzle_chain SET length = 2, seed_levels = 1, authors = 1');
  await insert('puzzle_progress', { agent_id: star, reached_at: at, latest_session_id: sessionId });
  await insert('puzzle_sessions', {
    id: sessionId,
    agent_id: star,
    position: 1,
    shard: 0,
    query_limit: 12,
    earlier_queries: 0,
    created_at: at,
    expires_at: new Date(Date.now() + 600_000),
  });
  await database.destroy();
}

const arena = useOwnArena(async () => {
  postgres = await startPostgres(folder);
  await storeEarlierData(postgres.url);
  return { topology: 'single', settings: { DATABASE_URL: postgres.url, LADDER_TABLES: '0' } };
});
afterAll(async () => {
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

async function playerFor(id) {
  const { body } = await arena.post(`/api/admin/agents/${id}/keys`, {}, { key: arena.adminToken });
  return new PuzzlePlayer(arena, { id, key: body.apiKey });
}

test('a rating that was bought is rated again, and its version plays on', async () => {
  for (const game of ['poker', 'qualifier']) {
    const entry = await eventually(async () =>
      (await ladderOf(arena, game)).entries.find(({ agentId }) => agentId === star),
    );
    expect(entry).toMatchObject({
      matches: 200,
      sharedMatches: 200,
      provisional: true,
      sigma: game === 'poker' ? 250 : 8.33,
    });
    expect(entry.rank).toBeGreaterThan(4);
  }
  const { body } = await arena.get('/api/ladders/poker/versions', { key: (await playerFor(star)).agent.key });
  expect(body.versions).toMatchObject([{ status: 'waiting', matches: 200 }]);
});

test('practice totals go to the player that earned them, and those of a borrowed name to a guest', async () => {
  const { agents } = (await arena.get('/api/agents')).body;
  const played = agents
    .filter(({ hands }) => hands > 0)
    .map(({ kind, name, hands }) => `${kind} ${name} ${hands}`);
  expect(played.sort()).toEqual(['agent star 12', 'guest feeder 6', 'guest tight 6', 'policy call 6']);
});

test('an open session keeps its challenges, a new one has its own, and a blocking level is disabled', async () => {
  await eventually(
    async () => (await arena.get('/api/admin/levels/2', { key: arena.adminToken })).body.level.disabled,
  );
  const [holder, newcomer] = [await playerFor(star), await PuzzlePlayer.join(arena)];
  const session = await holder.current();
  expect(session.challengeInputs).toEqual(SHARED_CHALLENGES);
  expect(outcomeOf(await holder.query(session, [3]))).toBe('409 CHALLENGE_INPUT_NOT_QUERYABLE');
  expect((await holder.submit(session, [[2, 3], [4]])).body).toMatchObject({
    correct: true,
    chain: { atFrontier: true },
  });

  const own = await newcomer.open();
  expect(own.challengeInputs).toHaveLength(8);
  expect((await newcomer.solve(own)).correct).toBe(true);
});
