import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_ROUNDER } from '../e2e/tournaments/driver.js';
import { runArena } from '../harness/command.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1, workers: 3 });

it('three workers, of which one is killed, give the figures of the command line', async () => {
  const { folder: cwd, workers } = arena.deployment;
  const policies = ['tight', 'call', 'pressure', 'random'];
  const owner = await arena.register();
  const request = { players: [{ name: 'bot', source: ALL_ROUNDER }, ...policies.map((policy) => ({ policy }))], size: 500, seed: 'same' };
  const { id } = (await arena.post('/api/tournaments', request, owner)).body;

  const taken = 'SELECT FROM run_blocks WHERE run_id = $1 AND revision > 0 AND summary IS NULL';
  await eventually(async () => (await arena.sql(taken, [id])).length >= 12, { everyMs: 5 });
  await workers[0].stop('SIGKILL');
  const ended = await eventually(async () => {
    const { body } = await arena.get(`/api/tournaments/${id}`, { ...owner, query: { wait: 10 } });
    return body.status !== 'running' && body;
  }, { seconds: 80 });

  writeFileSync(join(cwd, 'bot.js'), ALL_ROUNDER);
  const { stdout } = await runArena(['tournament', 'bot.js', ...policies, '--size', '500', '--seed', 'same', '--json'], { cwd });
  expect(ended.results).toEqual(JSON.parse(stdout));
});
