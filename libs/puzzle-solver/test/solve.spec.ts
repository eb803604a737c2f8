import { challengePoolOf, compilePipeline, drawChallenges, publicViewOf, whyIllegal } from '#libs/puzzle-dsl';
import { Seed } from '#libs/seeded-random';
import { sampleLevel, steps } from '../../puzzle-dsl/test/sample-level.js';
import { rehearse, solve } from '../index.js';
import { workLimit } from './work-limit.js';

const TOO_DEEP = steps('square, add 13, digit-sum, scan sum, multiply 7, mod 23, delta, abs');

async function play(level, timeIsUp = workLimit(500)) {
  const challengeInputs = drawChallenges(challengePoolOf(level, 'secret'), 'agent');
  const queries = [];
  const query = (input) => {
    queries.push(input);
    return compilePipeline(level.private.oracle.pipeline)(input);
  };
  const puzzle = { level: publicViewOf(level, 'Ada'), challengeInputs, query };
  return {
    solution: await solve(puzzle, { timeIsUp, random: Seed.from('test').stream() }),
    queries,
    challengeInputs,
  };
}

test.each([
  'mod 7',
  'clamp -4 9, scan sum',
  'filter odd, sort desc, rle',
  'dedupe, multiply 7919, add -31337',
  'abs, window 2 max, multiply 3, add 1, reverse, add-index 2',
])('it infers "%s"', async (text) => {
  expect((await rehearse(sampleLevel({ pipeline: steps(text) }), workLimit(500))).cracked).toBe(true);
});

test('it finds a threshold far outside its vocabulary', async () => {
  const level = sampleLevel({
    pipeline: steps('filter greater 4321'),
    input: { minValue: 0, maxValue: 9_999 },
  });
  expect((await rehearse(level, workLimit(500))).cracked).toBe(true);
});

test('its queries expose a step that the example hides', async () => {
  const level = sampleLevel({
    pipeline: steps('dedupe, add 1'),
    input: { minValue: -1_000, maxValue: 1_000 },
  });
  expect((await play(level)).solution.pipeline).toEqual(steps('dedupe, add 1'));
});

test('it stops asking once it is sure', async () => {
  expect((await play(sampleLevel({ limits: { maxQueries: 100 } }))).queries.length).toBeLessThan(12);
});

test.each([0, 1, 6])(
  'with a budget of %i in a tiny space, it asks only what is legal, new and no challenge',
  async (maxQueries) => {
    const input = { maxItems: 3, minValue: 0, maxValue: 1 };
    const level = sampleLevel({ pipeline: steps('scan max'), input, limits: { maxQueries } });
    const { solution, queries, challengeInputs } = await play(level);
    expect(solution.answers).toHaveLength(8);
    expect(queries.length).toBeLessThanOrEqual(maxQueries);
    expect(queries.filter((query) => whyIllegal(query, level.io.input))).toEqual([]);
    expect(new Set([...queries, ...challengeInputs].map(String)).size).toBe(queries.length + 8);
  },
);

test('when time is up it gives no answer, and searches no further', async () => {
  const timeIsUp = jest.fn(workLimit(20));
  expect((await play(sampleLevel({ pipeline: TOO_DEEP }), timeIsUp)).solution).toBeUndefined();
  expect(timeIsUp).toHaveBeenCalledTimes(21);
});

test('a rehearsal does not count a wrong guess as cracked', async () => {
  const level = sampleLevel({ publicExamples: [{ input: [], output: [] }], limits: { maxQueries: 0 } });
  expect(await rehearse(level, workLimit(20))).toEqual({ cracked: false, queriesUsed: 0 });
});
