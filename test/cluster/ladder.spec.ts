import { Climber, ladderOf } from '../e2e/ladder/driver.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({
  topology: 'cluster',
  apis: 1,
  workers: 2,
  settings: { LADDER_MATCHES_PER_VERSION: '3' },
});

it('two workers that are killed in the middle of the ladder rate each match exactly once', async () => {
  const climbers = await Promise.all([1, 2, 3, 4].map(() => Climber.register(arena)));
  await Promise.all(climbers.map((climber) => climber.upload()));
  await eventually(async () => (await climbers[0].versions())[0].matches > 0, { seconds: 60 });
  for (const worker of arena.deployment.workers) await worker.stop('SIGKILL');
  await Promise.all(arena.deployment.workers.map((worker) => worker.start()));

  for (const climber of climbers) {
    await climber.reaches('settled');
    const { matches } = (await arena.get('/api/matches?mine=true', { key: climber.agent.key })).body;
    expect(matches).toHaveLength(3);
    expect(await climber.entries()).toMatchObject([{ matches: 3 }]);
  }
  const live = await ladderOf(arena, 'poker');
  const again = await arena.post('/api/admin/ladders/poker/recompute', undefined, { key: arena.adminToken });
  expect(again.body).toEqual(live);
}, 180_000);
