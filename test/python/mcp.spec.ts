import { runExample } from '../e2e/examples/run-example.js';
import { useSharedArena } from '../harness/use-arena.js';
import { PYTHON } from './python-players.js';

const arena = useSharedArena();

test('the official Python client plays a whole game of each kind over MCP', async () => {
  const { key } = await arena.register();
  const env = { ARENA_URL: arena.url, ARENA_API_KEY: key };
  const { status, stdout, stderr } = await runExample(PYTHON, ['test/python/play_over_mcp.py'], env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { poker, qualifier, puzzle, refused, guide } = JSON.parse(stdout);

  const read = async (path) => (await arena.get(path, { key })).body;
  expect(await read(`/api/matches/${poker.view.matchId}`)).toMatchObject({
    status: 'finished',
    handsPlayed: 2,
    standings: poker.result.standings,
  });
  expect((await read('/api/qualifier/seats')).seats).toMatchObject([
    { match_id: qualifier.view.match_id, place: qualifier.result.place },
  ]);
  expect(puzzle.result).toMatchObject({ status: 'solved', chain: (await read('/api/progress')).chain });
  expect(refused).toEqual([true, 'SESSION_FINISHED']);
  expect(guide).toBe((await arena.get('/api/docs')).text);
});
