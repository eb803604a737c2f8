import { useSharedArena } from '../../harness/use-arena.js';

const arena = useSharedArena();

test('statements from many connections never mix, also while transactions hold the database', async () => {
  const agents = await Promise.all(Array.from({ length: 40 }, () => arena.register()));
  const [names] = await Promise.all([
    Promise.all(agents.map(async ({ key }) => (await arena.get('/api/agent', { key })).body.agent.name)),
    Promise.all(agents.map(() => arena.register())),
  ]);
  expect(names).toEqual(agents.map(({ name }) => name));

  const large = ['a', 'b', 'c'].map((letter) => letter.repeat(600_000));
  const echoed = await Promise.all(large.map((text) => arena.sql('SELECT $1::text AS text', [text])));
  expect(echoed.map(([row], index) => row.text === large[index])).toEqual([true, true, true]);
});
