import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_ROUNDER } from '../e2e/tournaments/driver.js';
import { runArena } from '../harness/command.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1, workers: 3 });

it('three workers, of which one is killed, give the figures of the command line', async () => {
  const { folder: cwd, workers } = arena.deployment;
  const games = ['poker', 'qualifier', 'puzzles'];
  const owner = await arena.register();
  const request = {
    players: [
      { name: 'bot', source: ALL_ROUNDER },
      { name: 'twin', source: ALL_ROUNDER },
      { policy: 'random' },
    ],
    games,
    size: 24,
    seed: 'same',
  };
  const { id } = (await arena.post('/api/tournaments', request, owner)).body;

  const taken = 'SELECT FROM run_blocks WHERE run_id = $1 AND revision > 0 AND summary IS NULL';
  await eventually(async () => (await arena.sql(taken, [id])).length >= 5, { everyMs: 5 });
  await workers[0].stop('SIGKILL');
  const ended = await eventually(
    async () => {
      const { body } = await arena.get(`/api/tournaments/${id}`, { ...owner, query: { wait: 10 } });
      return body.status !== 'running' && body;
    },
    { seconds: 120 },
  );

  writeFileSync(join(cwd, 'bot.js'), ALL_ROUNDER);
  const { stdout } = await runArena(
    [
      'tournament',
      'bot.js',
      'twin=bot.js',
      'random',
      ...games.flatMap((game) => ['--game', game]),
      '--size',
      '24',
      '--seed',
      'same',
      '--json',
    ],
    { cwd },
  );
  expect(ended.results).toEqual(JSON.parse(stdout));
}, 240_000);
