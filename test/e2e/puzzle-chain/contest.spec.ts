import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { freshLevel, outcomeOf, PuzzlePlayer, queryableInputs, writeSeedLevels } from './driver.js';

const levels = Array.from({ length: 11 }, (_, index) => freshLevel({ id: `round-${index + 1}` }));
const seeds = writeSeedLevels(scratchFolder(), levels.slice(0, 10));
writeFileSync(
  join(seeds, '1.json'),
  `\uFEFF${JSON.stringify(levels[0], null, '\t').replaceAll('\n', '\r\n')}`,
);
writeFileSync(join(seeds, '._1.json'), Buffer.from([0, 5, 22, 7]));
writeFileSync(join(seeds, 'README.md'), 'Not a level.');

const arena = useOwnArena({
  settings: { SEED_LEVELS_DIR: seeds, LEVEL_PUBLISHING: 'closed', RETENTION_DAYS: '1' },
});
afterAll(() => rmSync(seeds, { recursive: true }));

const chain = async () => (await arena.get('/api/admin/levels', { key: arena.adminToken })).body.levels;
const ids = (list) => list.map(({ id }) => id);

test("the organiser's levels make the chain once, in the order of their numbers", async () => {
  expect(ids(await chain())).toEqual(ids(levels.slice(0, 10)));
});

test('agents cannot publish, but can still check a level', async () => {
  const player = await PuzzlePlayer.join(arena);
  expect(outcomeOf(await player.publish(freshLevel()))).toBe('403 LEVEL_PUBLISHING_CLOSED');
  expect(outcomeOf(await player.validate(freshLevel()))).toBe('200');
});

test('a later start appends new files, keeps edited ones as they were, and forgets only spent rows', async () => {
  const player = await PuzzlePlayer.join(arena);
  await player.solve();
  await player.open();
  const latest = await player.open();
  await player.query(latest, queryableInputs(latest, 1)[0]);
  await player.fail(latest);
  await player.validate(freshLevel());
  const standings = async () => ({
    ...(await arena.get('/api/leaderboards?limit=2')).body,
    generatedAt: 0,
    summary: 0,
  });
  const before = await standings();

  await arena.sql(`UPDATE puzzle_sessions SET ended_at = ended_at - interval '2 days'`);
  await arena.sql(`UPDATE puzzle_drafts SET created_at = created_at - interval '2 days'`);
  writeSeedLevels(seeds, levels.with(0, { ...levels[0], metadata: { title: 'Edited', story: '' } }));
  await arena.deployment.restart();

  expect(ids(await chain())).toEqual(ids(levels));
  expect((await chain())[0].title).toBe('Sample');
  expect(arena.logs()).toContain('a seed file differs from the published level');

  await eventually(async () => (await arena.sql('SELECT FROM puzzle_sessions')).length === 1);
  expect(await arena.sql('SELECT FROM puzzle_drafts')).toEqual([]);
  expect(await standings()).toEqual(before);
  expect((await player.solve()).score.queriesUsed).toBe(1);
});
