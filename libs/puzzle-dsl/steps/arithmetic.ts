import {
  boundedInteger,
  type Bounds,
  defineStep,
  integerFrom,
  type Items,
  spanning,
  stepSchema,
} from './step-definition.js';

// Adding zero turns a negative zero into zero.
const each = (change: (item: number, index: number) => number) => (items: Items) =>
  items.map((item, index) => change(item, index) + 0);

const clamped = (item: number, min: number, max: number) => Math.min(max, Math.max(min, item));

function magnitudes({ minValue, maxValue }: Bounds) {
  return { minValue: Math.max(0, minValue, -maxValue), maxValue: Math.max(-minValue, maxValue) };
}

function digitSum(item: number): number {
  // The solver tries pipelines that can overflow, and for an infinite item the loop would never end.
  if (!Number.isFinite(item)) return item;
  let sum = 0;
  for (let rest = Math.abs(item); rest > 0; rest = Math.floor(rest / 10)) sum += rest % 10;
  return sum;
}

/** Steps that change each item and keep it in its place. */
export const arithmeticSteps = {
  add: defineStep({
    schema: stepSchema('add', { value: boundedInteger }),
    meaning: 'Adds `value` to every item.',
    examples: [{ op: 'add', value: 10 }],
    compile: ({ value }) => each((item) => item + value),
    bound: ({ minValue, maxValue }, { value }) => spanning(minValue + value, maxValue + value),
  }),
  multiply: defineStep({
    schema: stepSchema('multiply', { value: boundedInteger }),
    meaning: 'Multiplies every item by `value`.',
    examples: [{ op: 'multiply', value: -2 }],
    compile: ({ value }) => each((item) => item * value),
    bound: ({ minValue, maxValue }, { value }) => spanning(minValue * value, maxValue * value),
  }),
  divide: defineStep({
    schema: stepSchema('divide', { value: integerFrom(2) }),
    meaning: 'Divides every item by `value` and rounds down, so a negative result moves away from zero.',
    examples: [{ op: 'divide', value: 2 }],
    compile: ({ value }) => each((item) => Math.floor(item / value)),
    bound: ({ minValue, maxValue }, { value }) =>
      spanning(Math.floor(minValue / value), Math.floor(maxValue / value)),
  }),
  mod: defineStep({
    schema: stepSchema('mod', { value: integerFrom(2) }),
    meaning: 'Replaces every item with its remainder from 0 to `value` - 1, also when the item is negative.',
    examples: [{ op: 'mod', value: 5 }],
    compile: ({ value }) => each((item) => ((item % value) + value) % value),
    bound: ({ minValue, maxValue }, { value }) =>
      spanning(0, minValue >= 0 ? Math.min(maxValue, value - 1) : value - 1),
  }),
  abs: defineStep({
    schema: stepSchema('abs', {}),
    meaning: 'Drops the sign of every item.',
    examples: [{ op: 'abs' }],
    compile: () => each(Math.abs),
    bound: magnitudes,
  }),
  square: defineStep({
    schema: stepSchema('square', {}),
    meaning: 'Multiplies every item by itself.',
    examples: [{ op: 'square' }],
    compile: () => each((item) => item * item),
    bound: (before) => {
      const { minValue, maxValue } = magnitudes(before);
      return spanning(minValue * minValue, maxValue * maxValue);
    },
  }),
  clamp: defineStep({
    schema: stepSchema('clamp', { min: boundedInteger, max: boundedInteger }).refine(
      ({ min, max }) => min <= max,
      { path: ['max'], error: 'Must be at least "min". Swap the two, or raise this one.' },
    ),
    meaning: 'Raises items below `min` to `min` and lowers items above `max` to `max`. Needs `min` <= `max`.',
    examples: [{ op: 'clamp', min: -1, max: 5 }],
    compile: ({ min, max }) => each((item) => clamped(item, min, max)),
    bound: ({ minValue, maxValue }, { min, max }) =>
      spanning(clamped(minValue, min, max), clamped(maxValue, min, max)),
  }),
  'add-index': defineStep({
    schema: stepSchema('add-index', { factor: boundedInteger }),
    meaning: 'Adds `factor` times its index to every item, so the first item never changes.',
    examples: [{ op: 'add-index', factor: 10 }],
    compile: ({ factor }) => each((item, index) => item + factor * index),
    bound: ({ minValue, maxValue, maxItems }, { factor }) => {
      const furthest = factor * (maxItems - 1);
      return spanning(minValue, maxValue, minValue + furthest, maxValue + furthest);
    },
  }),
  'digit-sum': defineStep({
    schema: stepSchema('digit-sum', {}),
    meaning: 'Adds up the decimal digits of every item, once, ignoring its sign.',
    examples: [{ op: 'digit-sum' }],
    compile: () => each(digitSum),
    bound: (before) => {
      const largest = magnitudes(before).maxValue;
      return spanning(0, Math.min(largest, 9 * String(largest).length));
    },
  }),
};
