import { randomUUID } from 'node:crypto';
import { freshLevel, outcomeOf, PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1 });

test('with no worker a publication is a 503 after 20 seconds, play goes on, and the retry appends once', async () => {
  const [worker] = arena.deployment.workers;
  await worker.stop('SIGKILL');
  const author = await PuzzlePlayer.join(arena);
  const [level, key] = [freshLevel(), randomUUID()];

  const sentAt = Date.now();
  const [unanswered, verdict] = await Promise.all([author.publish(level, key), author.solve()]);
  expect(outcomeOf(unanswered)).toBe('503 VALIDATION_UNAVAILABLE');
  expect(Date.now() - sentAt).toBeGreaterThanOrEqual(20_000);
  expect(unanswered.headers.get('retry-after')).toBe('5');
  expect(verdict.correct).toBe(true);

  await worker.start();
  for (const status of [201, 200]) {
    expect(await author.publish(level, key)).toMatchObject({
      status,
      body: { publication: { position: 25 }, chain: { totalLevels: 25 } },
    });
  }
});
