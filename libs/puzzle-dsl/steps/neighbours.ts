import { z } from 'zod';
import { type Bounds, defineStep, integerFrom, type Items, spanning, stepSchema } from './step-definition.js';

const reduction = z.enum(['sum', 'min', 'max']);
type Reduction = z.output<typeof reduction>;

const COMBINE: Record<Reduction, (a: number, b: number) => number> = {
  sum: (a, b) => a + b,
  min: Math.min,
  max: Math.max,
};

/** Reduces the groups of `size` that start every `spacing` items and have at least `fewest` items. */
function groups(reduce: Reduction, size: number, spacing: number, fewest: number) {
  const combine = COMBINE[reduce];
  return (items: Items) => {
    const results: number[] = [];
    for (let start = 0; start + fewest <= items.length; start += spacing) {
      const end = Math.min(start + size, items.length);
      let result = items[start]!;
      for (let index = start + 1; index < end; index++) result = combine(result, items[index]!);
      results.push(result);
    }
    return results;
  };
}

/** These bounds also hold for every shorter group, and so for every partial sum on the way to a result. */
function reducedValues({ minValue, maxValue, maxItems }: Bounds, reduce: Reduction, size: number) {
  const terms = reduce === 'sum' ? Math.min(size, maxItems) : 1;
  return spanning(minValue, maxValue, minValue * terms, maxValue * terms);
}

/** Steps that combine items with the ones beside them. */
export const neighbourSteps = {
  delta: defineStep({
    schema: stepSchema('delta', {}),
    meaning:
      'Gives the change from each item to the next: the later one minus the earlier. The result has one ' +
      'item fewer, so a single item gives `[]`.',
    examples: [{ op: 'delta' }],
    compile: () => (items) => items.slice(1).map((next, index) => next - items[index]!),
    bound: ({ minValue, maxValue, maxItems }) => ({
      ...spanning(minValue - maxValue, maxValue - minValue),
      maxItems: maxItems - 1,
    }),
  }),
  scan: defineStep({
    schema: stepSchema('scan', { reduce: reduction }),
    meaning: 'Replaces every item with the sum, minimum or maximum of all items up to and including it.',
    examples: [
      { op: 'scan', reduce: 'sum' },
      { op: 'scan', reduce: 'max' },
    ],
    compile:
      ({ reduce }) =>
      (items) => {
        let soFar = 0;
        return items.map((item, index) => (soFar = index === 0 ? item : COMBINE[reduce](soFar, item)));
      },
    bound: (before, { reduce }) => reducedValues(before, reduce, before.maxItems),
  }),
  window: defineStep({
    schema: stepSchema('window', { size: integerFrom(2), reduce: reduction }),
    meaning:
      'Slides a window of `size` items along, one place at a time, and gives its sum, minimum or maximum. ' +
      'An array shorter than `size` gives `[]`.',
    examples: [{ op: 'window', size: 3, reduce: 'sum' }],
    compile: ({ size, reduce }) => groups(reduce, size, 1, size),
    bound: (before, { size, reduce }) => ({
      ...reducedValues(before, reduce, size),
      maxItems: before.maxItems - size + 1,
    }),
  }),
  chunk: defineStep({
    schema: stepSchema('chunk', {
      size: integerFrom(2),
      reduce: reduction,
      partial: z.enum(['keep', 'drop']),
    }),
    meaning:
      'Cuts the array into groups of `size` and gives the sum, minimum or maximum of each. A last group with ' +
      'fewer items counts like the others under `keep`, and is left out under `drop`.',
    examples: [
      { op: 'chunk', size: 3, reduce: 'sum', partial: 'keep' },
      { op: 'chunk', size: 3, reduce: 'sum', partial: 'drop' },
    ],
    compile: ({ size, reduce, partial }) => groups(reduce, size, size, partial === 'keep' ? 1 : size),
    bound: (before, { size, reduce }) => ({
      ...reducedValues(before, reduce, size),
      maxItems: Math.ceil(before.maxItems / size),
    }),
  }),
  rle: defineStep({
    schema: stepSchema('rle', {}),
    meaning:
      'Turns each run of equal neighbours into a pair `[value, count]`. It can only be the last step, and ' +
      'the level must then declare the output kind `tuple-array`.',
    examples: [{ op: 'rle' }],
    compile: () => (items) => {
      const runs: [number, number][] = [];
      for (const item of items) {
        const run = runs.at(-1);
        if (run?.[0] === item) run[1]++;
        else runs.push([item, 1]);
      }
      return runs;
    },
    bound: () => ({}),
  }),
};
