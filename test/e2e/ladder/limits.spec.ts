import { useOwnArena } from '../../harness/use-arena.js';
import { Climber, FOLDER, ladderOf } from './driver.js';

// One API process, because each has its own memory of the periods that it has rated.
const arena = useOwnArena({
  apis: 1,
  settings: { RATE_LIMITS: 'on', LADDER_MATCHES_PER_VERSION: '1', LADDER_QUEUE_SECONDS: '3600' },
});

it('a new version waits for the match of the last, so that one agent holds one table', async () => {
  const climber = await Climber.register(arena);
  await climber.upload('export function decide() { for (;;); }');
  const stuck = await climber.reaches('playing');
  await climber.upload();
  await climber.reaches('settled');

  const [next, first] = (await arena.get('/api/matches?mine=true', { key: climber.agent.key })).body.matches;
  expect(first).toMatchObject({ matchId: stuck.matchId, endedAt: expect.any(String) });
  expect(Date.parse(next.createdAt)).toBeGreaterThanOrEqual(Date.parse(first.endedAt));
  expect((await climber.versions())[1].lastPause).toMatchObject({ reason: 'timeouts' });
});

it('an agent may upload 20 versions in a day, and may still resume the last', async () => {
  const climber = await Climber.register(arena);
  const upload = async (number) => (await climber.upload(`${FOLDER} // ${number}`)).body;
  for (let number = 1; number <= 20; number++) expect((await upload(number)).version).toBe(number);
  expect((await upload(21)).error.code).toBe('TOO_MANY_VERSIONS');
  await climber.call('DELETE', 'versions/latest');
  expect(await upload(20)).toMatchObject({ version: 20, status: expect.not.stringMatching('retired') });
});

it('a remote agent may leave the queue until its seat is drawn', async () => {
  const climber = await Climber.register(arena);
  expect((await climber.join(0)).status).toBe('waiting');
  const waiting = climber.call('GET', 'queue', { query: { wait: 30 } });
  expect((await climber.call('DELETE', 'queue')).body.status).toBe('idle');
  expect((await waiting).body.status).toBe('idle');
});

it('a caller may have ten new periods rated in a minute, and read those again', async () => {
  const since = (year) => ladderOf(arena, 'qualifier', { from: `${year}-01-01T00:00:00Z` });
  for (let year = 2000; year < 2010; year++) expect((await since(year)).game).toBe('qualifier');
  expect((await since(2010)).error.code).toBe('TOO_MANY_PERIODS');
  expect((await since(2000)).game).toBe('qualifier');
});
