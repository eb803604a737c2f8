import { z } from 'zod';
import { boundedInteger, defineStep, spanning, stepSchema } from './step-definition.js';

const ascending = (a: number, b: number) => a - b;
const descending = (a: number, b: number) => b - a;
const unchanged = () => ({});

/** Steps about where items stand. */
export const orderingSteps = {
  reverse: defineStep({
    schema: stepSchema('reverse', {}),
    meaning: 'Puts the items in the opposite order.',
    examples: [{ op: 'reverse' }],
    compile: () => (items) => items.toReversed(),
    bound: unchanged,
  }),
  sort: defineStep({
    schema: stepSchema('sort', { order: z.enum(['asc', 'desc']) }),
    meaning: 'Sorts by value: smallest first for `asc`, largest first for `desc`.',
    examples: [{ op: 'sort', order: 'desc' }],
    compile:
      ({ order }) =>
      (items) =>
        items.toSorted(order === 'asc' ? ascending : descending),
    bound: unchanged,
  }),
  rotate: defineStep({
    schema: stepSchema('rotate', { by: boundedInteger }),
    meaning:
      'Moves the first `by` items to the end. A negative `by` moves items from the end to the front, and a ' +
      '`by` beyond the length wraps around.',
    examples: [
      { op: 'rotate', by: 2 },
      { op: 'rotate', by: -1 },
    ],
    compile:
      ({ by }) =>
      (items) =>
        items.map((_, index) => items.at((index + by) % items.length)!),
    bound: unchanged,
  }),
  'swap-pairs': defineStep({
    schema: stepSchema('swap-pairs', {}),
    meaning:
      'Exchanges the first item with the second, the third with the fourth, and so on. One left over stays last.',
    examples: [{ op: 'swap-pairs' }],
    compile: () => (items) => items.map((item, index) => items[index ^ 1] ?? item),
    bound: unchanged,
  }),
  rank: defineStep({
    schema: stepSchema('rank', {}),
    meaning:
      'Replaces every item with how many different values in the array are smaller. Equal items rank alike.',
    examples: [{ op: 'rank' }],
    compile: () => (items) => {
      const ladder = [...new Set(items)].sort(ascending);
      return items.map((item) => ladder.indexOf(item));
    },
    bound: ({ minValue, maxValue, maxItems }) => spanning(0, Math.min(maxItems - 1, maxValue - minValue)),
  }),
};
