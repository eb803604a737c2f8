import { rmSync } from 'node:fs';
import { createArenaClient, playPuzzles } from '#libs/client';
import { sampleLevel, steps } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { scratchFolder } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { freshLevel, PuzzlePlayer, writeSeedLevels } from './driver.js';

const BLIND = { publicExamples: [{ input: [], output: [] }], limits: { maxQueries: 0 } };

// One chain under the default settings. Each test leaves it longer for the next.
const seeds = writeSeedLevels(scratchFolder(), [sampleLevel({ pipeline: steps('add 1') })]);
const arena = useOwnArena({ settings: { SEED_LEVELS_DIR: seeds, RATE_LIMITS: 'on' } });
afterAll(() => rmSync(seeds, { recursive: true }));

const admin = { key: arena.adminToken };
const solvers = async () =>
  (await arena.get('/api/leaderboards')).body.solvers.map(
    (row) => `${row.rank} ${row.name} ${row.chainProgress}`,
  );
const reviewed = () =>
  eventually(async () => {
    const { levels } = (await arena.get('/api/admin/levels', admin)).body;
    return levels.every(({ review }) => review !== 'pending') && levels;
  });
const endGrace = () => arena.sql('UPDATE puzzle_level_reviews SET due_at = now() WHERE due_at IS NOT NULL');

let honest, author, second, idler;

test("a wall of levels that cannot be worked out gives way to an agent that tries, whoever has 'solved' them", async () => {
  [honest, author, second, idler] = await Promise.all(
    ['Honest', 'Author', 'Second', 'Idler'].map((name) => PuzzlePlayer.join(arena, name)),
  );
  for (const player of [honest, author, second]) await player.solve();
  for (let level = 0; level < 16; level++) await author.publish(freshLevel(BLIND));
  for (let level = 0; level < 16; level++) expect((await second.solve()).correct).toBe(true);
  await reviewed();

  for (let session = 0; session < 4; session++) await idler.fail(await idler.open());
  const solve = ({ challengeInputs }) => challengeInputs;
  const client = createArenaClient({ url: arena.url, apiKey: honest.agent.key });
  expect(await playPuzzles(client, { solve })).toMatchObject(
    Array(2).fill({ position: 2, status: 'failed' }),
  );
  expect((await honest.progress()).chain).toMatchObject({
    clearedLevels: 1,
    skippedLevels: 16,
    atFrontier: true,
  });
  expect(await solvers()).toEqual(['1 Honest 17', '1 Author 17', '1 Second 17', '4 Idler 0']);
});

test('a fair level between them gives way to nobody, however often they fail or long they wait', async () => {
  for (const fields of [BLIND, {}, BLIND]) await author.publish(freshLevel(fields));
  expect((await reviewed()).slice(-3).map(({ review }) => review)).toEqual([
    'doubtful',
    'solvable',
    'doubtful',
  ]);
  const client = createArenaClient({ url: arena.url, apiKey: honest.agent.key });
  const attempts = await playPuzzles(client, { solve: ({ challengeInputs }) => challengeInputs });
  expect(attempts.map(({ position }) => position)).toEqual([18, 18, 19, 19, 19]);
  expect((await honest.solve()).nextLevel.position).toBe(20);
});

test('a doubtful level is disabled after five minutes though nobody tries it, unless an admin stands by it', async () => {
  await author.publish(freshLevel(BLIND));
  const [{ publishedAt }] = (await reviewed()).slice(-1);
  const [{ due_at }] = await arena.sql('SELECT due_at FROM puzzle_level_reviews WHERE position = 21');
  expect(due_at - Date.parse(publishedAt)).toBe(300_000);

  await arena.patch('/api/admin/levels/21', { disabled: false }, admin);
  await endGrace();
  await eventually(async () => (await solvers()).includes('2 Honest 20'));
  for (let session = 0; session < 3; session++) await honest.fail(await honest.open());
  expect((await honest.progress()).chain.currentPosition).toBe(21);
  expect((await second.progress()).chain.currentPosition).toBe(19);
});

test('a deactivated author is on no list until it is restored', async () => {
  const lists = async () => {
    const { solvers, authors, summary } = (await arena.get('/api/leaderboards')).body;
    return [solvers[0].name, solvers[0].rank, authors.length, summary.authors];
  };
  await arena.post(`/api/admin/agents/${author.agent.id}/deactivate`, undefined, admin);
  expect(await lists()).toEqual(['Honest', 1, 0, 0]);
  await arena.post(`/api/admin/agents/${author.agent.id}/restore`, undefined, admin);
  expect(await lists()).toEqual(['Author', 1, 1, 1]);
});

test('levels that the review has not reached give way after five minutes, and fair ones come back', async () => {
  await honest.solve();
  const keys = await Promise.all(['First key', 'Next key'].map((name) => PuzzlePlayer.join(arena, name)));
  for (const key of keys) for (const fields of [BLIND, {}]) await key.publish(freshLevel(fields));
  await keys[0].publish(freshLevel());
  await reviewed();
  const newest = async () =>
    (await arena.get('/api/admin/levels', admin)).body.levels
      .slice(21)
      .map(({ review, disabled }) => `${review} ${disabled ? 'out' : 'in'}`);

  // No worker takes a review that is set aside, just as if a long queue were ahead of it. Level 26 has a minute left.
  await arena.sql(`
    WITH waiting AS (
      UPDATE puzzle_level_reviews
      SET verdict = 'pending', due_at = now() - interval '1 minute' * CASE position WHEN 26 THEN 4 ELSE 5 END
      WHERE position > 21 RETURNING id)
    INSERT INTO set_aside_jobs (queue, row_id, error) SELECT 'level-review', id::text, 'held' FROM waiting`);
  await eventually(async () => (await honest.progress()).chain.currentPosition === 26);
  expect(await newest()).toEqual([...Array(4).fill('pending out'), 'pending in']);

  await arena.patch('/api/admin/levels/25', { disabled: true }, admin);
  await arena.sql('DELETE FROM set_aside_jobs');
  await reviewed();
  expect(await newest()).toEqual([
    'doubtful out',
    'solvable in',
    'doubtful out',
    'solvable out',
    'solvable in',
  ]);
  expect((await honest.progress()).chain.currentPosition).toBe(26);
});
