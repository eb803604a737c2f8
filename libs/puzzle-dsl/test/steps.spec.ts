import { compilePipeline, sameOutput } from '../index.js';
import { STEP_TABLE } from '../steps/step-table.js';
import { steps } from './sample-level.js';

const run = (text, input) => compilePipeline(steps(text))(input);

test.each([
  ['add -3', [1, 3], [-2, 0]],
  ['multiply -2', [0, 4], [0, -8]],
  ['divide 2', [-7, 7, -1], [-4, 3, -1]],
  ['mod 5', [-7, 7, -10], [3, 2, 0]],
  ['abs', [-4, 4], [4, 4]],
  ['square', [-4, 0], [16, 0]],
  ['clamp -1 2', [-5, 1, 5], [-1, 1, 2]],
  ['add-index -2', [5, 5, 4], [5, 3, 0]],
  ['digit-sum', [-199, 0, 1000], [19, 0, 1]],
  ['reverse', [1, 2, 3], [3, 2, 1]],
  ['sort asc', [10, 9, -1], [-1, 9, 10]],
  ['sort desc', [9, 10, -1], [10, 9, -1]],
  ['rotate 4', [1, 2, 3], [2, 3, 1]],
  ['rotate -4', [1, 2, 3], [3, 1, 2]],
  ['swap-pairs', [1, 0, 3, 4, 5], [0, 1, 4, 3, 5]],
  ['rank', [30, -1, 30, 7], [2, 0, 2, 1]],
  ['take 2', [1, 2, 3], [1, 2]],
  ['drop 2', [1, 2, 3], [3]],
  ['stride 2 3', [0, 1, 2, 3, 4, 5], [3, 5]],
  ['filter even', [-2, -1, 0], [-2, 0]],
  ['filter odd', [-3, -2, 1], [-3, 1]],
  ['filter greater 1', [0, 1, 2], [2]],
  ['filter less 1', [0, 1, 2], [0]],
  ['unique', [2, 1, 2, 2], [2, 1]],
  ['dedupe', [2, 1, 2, 2], [2, 1, 2]],
  ['delta', [3, -1, 4], [-4, 5]],
  ['scan sum', [3, -1, 4], [3, 2, 6]],
  ['scan min', [3, -1, 4], [3, -1, -1]],
  ['scan max', [-3, -5, 4], [-3, -3, 4]],
  ['window 2 max', [3, -1, 4], [3, 4]],
  ['window 4 sum', [3, -1, 4], []],
  ['chunk 2 sum keep', [3, -1, 4], [2, 4]],
  ['chunk 2 min drop', [3, -1, 4], [-1]],
  [
    'rle',
    [0, 0, 1, 0],
    [
      [0, 2],
      [1, 1],
      [0, 1],
    ],
  ],
  ['add 1, multiply 3', [1], [6]],
])('%s turns %j into %j', (text, input, output) => {
  expect(run(text, Object.freeze(input))).toEqual(output);
});

test('every step turns the empty array into the empty array', () => {
  const examples = Object.values(STEP_TABLE).flatMap((definition) => definition.examples);
  expect(examples.flatMap((step) => compilePipeline([step])([]))).toEqual([]);
});

test('division and digit sums are exact at the edge of the safe integers', () => {
  expect(run('divide 10', [9_007_199_254_740_989])).toEqual([900_719_925_474_098]);
  expect(run('digit-sum', [-Number.MAX_SAFE_INTEGER])).toEqual([76]);
});

test('a digit sum ends even on a value that has overflowed', () => {
  expect(run(`${'square, '.repeat(7)}digit-sum`, [1_000_000])).toEqual([Infinity]);
});

test('outputs are the same only with the same shape and order', () => {
  expect(sameOutput([[1, 2]], [[1, 2]])).toBe(true);
  expect(sameOutput([0], [-0])).toBe(true);
  expect(sameOutput([[1, 2]], [1, 2])).toBe(false);
  expect(sameOutput([[1, 1]], [1])).toBe(false);
  expect(sameOutput([1, 2], [2, 1])).toBe(false);
});
