import { rmSync } from 'node:fs';
import { sampleLevel, steps } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { scratchFolder } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import {
  countOutcomes,
  freshLevel,
  outcomeOf,
  PuzzlePlayer,
  queryableInputs,
  writeSeedLevels,
} from './driver.js';

// One short chain under the default limits. Each test leaves it longer for the next.
const seeds = writeSeedLevels(scratchFolder(), [
  sampleLevel({
    id: 'first',
    pipeline: steps('add 1'),
    metadata: { title: 'First', story: '', author: 'Org' },
  }),
  sampleLevel({ id: 'second', pipeline: steps('abs, rle') }),
]);
const arena = useOwnArena({ settings: { SEED_LEVELS_DIR: seeds, RATE_LIMITS: 'on', LOG_LEVEL: 'debug' } });
afterAll(() => rmSync(seeds, { recursive: true }));

const admin = { key: arena.adminToken };
const boards = async (query?) => (await arena.get('/api/leaderboards', { query })).body;
const setDisabled = (position, disabled) => arena.patch(`/api/admin/levels/${position}`, { disabled }, admin);
const join = (names) => Promise.all(names.map((name) => PuzzlePlayer.join(arena, name)));
const ranks = (rows) => rows.map(({ rank, name, chainProgress }) => `${rank} ${name} ${chainProgress}`);

let ada, bo, cy, di;

test('the leaderboards count every session, query and solve, and ties share a rank', async () => {
  [ada, bo, cy, di] = await join(['Ada', 'Bo', 'Cy', 'Di', 'Idle']);
  const replaced = await ada.open();
  expect(replaced.level.metadata.author).toBe('Org');
  for (const input of queryableInputs(replaced, 3)) await ada.query(replaced, input);
  await ada.solve();
  await bo.fail(await bo.open());
  await bo.solve();
  const open = await cy.open();
  await cy.query(open, queryableInputs(open, 1)[0]);
  await arena.sql('UPDATE puzzle_sessions SET expires_at = now() WHERE id = $1', [(await di.open()).id]);
  await eventually(async () => (await boards()).levels[0].expired === 2);

  const board = await boards();
  expect(board.summary).toEqual({
    registeredAgents: 5,
    rankedAgents: 4,
    totalLevels: 2,
    totalAttempts: 6,
    totalSolves: 2,
    authors: 0,
    systemSeedLevels: 2,
  });
  expect(ranks(board.solvers)).toEqual(['1 Ada 1', '1 Bo 1', '3 Cy 0', '3 Di 0']);
  expect(ranks((await boards({ limit: 2, offset: 1 })).solvers)).toEqual(['1 Bo 1', '3 Cy 0']);
  expect(board.levels).toMatchObject([
    {
      rank: 1,
      runs: 6,
      attempts: 6,
      active: 1,
      submissions: 3,
      solves: 2,
      failures: 1,
      queriesUsed: 4,
      solveRate: 2 / 3,
    },
    { rank: 2, position: 2, attempts: 0, solveRate: 0, firstSolvedAt: null },
  ]);
  expect(board.firstSolves).toMatchObject([
    { name: 'Ada', queriesUsed: 3, queryLimit: 12, bonusPoints: 50, solvedAt: board.levels[0].firstSolvedAt },
  ]);
  expect(board.recentSolves).toMatchObject([
    { name: 'Bo', efficiencyPoints: 100, firstSolve: false, points: 100 },
    { name: 'Ada', efficiencyPoints: 75, firstSolve: true, points: 125 },
  ]);
  expect(board).toMatchObject({ authors: [], solver: board.solvers, author: [], level: board.levels });
});

test('of agents that solve a position at once, exactly one is first', async () => {
  const rivals = await join(Array(10).fill(undefined));
  await Promise.all(rivals.map((rival) => rival.solve()));
  const sessions = await Promise.all(rivals.map((rival) => rival.open()));
  const answers = await Promise.all(sessions.map((session) => ada.answersTo(session)));
  const verdicts = await Promise.all(
    rivals.map((rival, index) => rival.submit(sessions[index], answers[index])),
  );
  const winners = verdicts.filter(({ body }) => body.score.firstSolve).map(({ body }) => body.agentId);
  const { firstSolves } = await boards();
  expect(firstSolves.filter(({ position }) => position === 2).map(({ agentId }) => agentId)).toEqual(winners);
  expect(winners).toHaveLength(1);
});

test('an agent waits at the frontier, and skips its own levels without credit', async () => {
  expect(await ada.solve()).toMatchObject({
    nextLevel: null,
    chain: { currentPosition: null, atFrontier: true },
  });
  expect(outcomeOf(await ada.post('/api/sessions', {}))).toBe('409 CHAIN_FRONTIER_REACHED');

  await ada.publish(freshLevel());
  expect((await boards()).solvers[0]).toMatchObject({
    name: 'Ada',
    chainProgress: 3,
    clearedLevels: 2,
    skippedLevels: 1,
  });

  await bo.publish(freshLevel());
  await bo.publish(freshLevel());
  expect((await ada.progress()).currentLevel).toMatchObject({ position: 4, metadata: { author: 'Bo' } });
  await bo.solve();
  expect((await bo.solve()).chain).toMatchObject({ completedLevels: 5, clearedLevels: 3, skippedLevels: 2 });

  await arena.patch('/api/agent', { name: 'Bo II' }, { key: bo.agent.key });
  expect(await boards()).toMatchObject({
    summary: { authors: 2, totalLevels: 5, systemSeedLevels: 2 },
    authors: [
      { rank: 1, author: 'Bo II', levels: 2, points: 2 },
      { rank: 2, author: 'Ada', levels: 1, points: 1 },
    ],
  });
});

test('an admin sees where agents are stuck, and disabling moves them on for good', async () => {
  const { body } = await arena.get('/api/admin/levels?order=stuck&limit=2', admin);
  expect(body.total).toBe(5);
  expect(body.levels).toMatchObject([
    { position: 3, stuckAgents: 10, author: 'Ada' },
    { position: 1, stuckAgents: 2, title: 'First', active: 1 },
  ]);

  const session = await cy.current();
  expect((await setDisabled(1, true)).body.level).toMatchObject({
    disabled: true,
    stuckAgents: 0,
    active: 0,
  });
  expect(outcomeOf(await cy.fail(session))).toBe('410 SESSION_EXPIRED');
  expect(
    ranks((await boards()).solvers)
      .slice(-2)
      .sort(),
  ).toEqual(['13 Cy 1', '13 Di 1']);
  const [during, after] = await join(['During', 'After']);
  const skipped = { completedLevels: 1, clearedLevels: 0, skippedLevels: 1, currentPosition: 2 };
  expect((await during.progress()).chain).toMatchObject(skipped);

  await setDisabled(1, false);
  for (const player of [cy, during]) expect((await player.progress()).chain).toMatchObject(skipped);
  expect((await after.open()).position).toBe(1);
});

test('no session survives on a level that is disabled while agents are opening it', async () => {
  const players = await join(Array(12).fill(undefined));
  const opening = players.map((player) => player.open());
  await Promise.race(opening);
  await Promise.all([setDisabled(1, true), ...opening]);
  expect((await arena.get('/api/admin/levels/1', admin)).body.level).toMatchObject({
    active: 0,
    stuckAgents: 0,
  });
  await setDisabled(1, false);
});

test('the admin routes refuse agents, and positions that do not exist', async () => {
  expect(outcomeOf(await arena.get('/api/admin/levels/1', { key: ada.agent.key }))).toBe('403 ADMIN_ONLY');
  expect((await arena.patch('/api/admin/levels/1', { disabled: true })).status).toBe(401);
  expect(outcomeOf(await setDisabled(999, true))).toBe('404 LEVEL_NOT_FOUND');
  expect(outcomeOf(await setDisabled('9'.repeat(20), true))).toBe('400 INVALID_POSITION');
  expect(outcomeOf(await setDisabled(1, 'yes'))).toBe('400 INVALID_REQUEST');
});

test("private fields and a locked level's words reach nobody else, and no log", async () => {
  const pipeline = steps('multiply 3, mod 918273');
  const level = freshLevel({
    id: 'locked-marker-id',
    metadata: { title: 'locked-marker title', story: 'locked-marker story', tags: ['locked-marker'] },
    pipeline,
    private: { oracle: { pipeline }, notes: 'private-marker' },
    replay: { seed: 'private-marker' },
  });
  await bo.validate({ ...level, version: 0 });
  expect((await bo.publish(level)).body.publication.position).toBe(6);

  const seen = [];
  const lookAround = async (player) => {
    const session = await player.open();
    seen.push(session, await player.current(), await player.progress());
    seen.push(
      await player.query(session, queryableInputs(session, 1)[0]),
      await player.query(session, [1e6]),
    );
    seen.push(await player.fail(session));
    for (const path of ['chain', 'levels', 'levels/6', 'leaderboards', 'admin/levels', 'admin/levels/6']) {
      seen.push(await arena.get(`/api/${path}`, { key: player.agent.key }));
    }
  };
  seen.push(await ada.solve(), await ada.publish(freshLevel({ pipeline })));
  await lookAround(ada);
  expect(JSON.stringify(seen)).not.toMatch(/marker|\b918273\b/);

  expect((await ada.solve()).nextLevel.id).toBe('locked-marker-id');
  await lookAround(ada);
  seen.push(await ada.solve());
  expect(JSON.stringify(seen)).not.toMatch(/private-marker|"value\\?":918273|pipeline/);
  expect(JSON.stringify(await boards())).not.toContain('marker');
  expect(arena.logs()).not.toMatch(/marker|\b918273\b/);
  expect((await arena.get('/api/admin/levels/6', admin)).text).toMatch(/918273.*private-marker/);
});

test('50 authors publishing at once get 50 consecutive positions', async () => {
  const authors = await join(Array(50).fill(undefined));
  const answers = await Promise.all(authors.map((author) => author.publish(freshLevel())));
  const positions = answers.map(({ body }) => body.publication.position).sort((a, b) => a - b);
  expect(positions).toEqual(Array.from({ length: 50 }, (_, index) => 7 + index));
  expect((await boards()).summary).toMatchObject({ totalLevels: 56, authors: 52 });
});

test('the publishing quota counts refused duplicates, but not invalid levels, dry runs or replays', async () => {
  const [author] = await join(['Prolific']);
  const level = freshLevel();
  await author.publish(level, 'the-first-key');
  await author.validate(freshLevel());
  await author.publish({});
  const answers = await Promise.all(
    Array.from({ length: 22 }, () => author.publish(freshLevel({ id: 'first' }))),
  );
  expect(countOutcomes(answers)).toEqual({ '409 DUPLICATE_LEVEL_ID': 19, '429 PUBLISHING_QUOTA_REACHED': 3 });
  expect(Number((await author.publish(freshLevel())).headers.get('retry-after'))).toBeGreaterThan(86_000);
  expect((await author.publish(level, 'the-first-key')).status).toBe(200);
});

test('only sessions that end without a solve count toward their limit', async () => {
  const [player] = await join(['Restless']);
  await player.solve();
  const answers = await Promise.all(Array.from({ length: 32 }, () => player.post('/api/sessions', {})));
  expect(countOutcomes(answers)).toEqual({ 201: 30, '429 TOO_MANY_SESSIONS': 2 });
  expect((await player.solve(await player.current())).correct).toBe(true);
});
