import { z } from 'zod';
import { boundedInteger, defineStep, integerFrom, type Items, stepSchema } from './step-definition.js';

const keeping = (passes: (item: number, index: number, items: Items) => boolean) => (items: Items) =>
  items.filter(passes);

/** Steps that keep some items, in order, and lose the rest. */
export const selectionSteps = {
  take: defineStep({
    schema: stepSchema('take', { count: integerFrom(1) }),
    meaning: 'Keeps the first `count` items, or all of a shorter array.',
    examples: [{ op: 'take', count: 3 }],
    compile: ({ count }) => keeping((_, index) => index < count),
    bound: ({ maxItems }, { count }) => ({ maxItems: Math.min(maxItems, count) }),
  }),
  drop: defineStep({
    schema: stepSchema('drop', { count: integerFrom(1) }),
    meaning: 'Removes the first `count` items, or all of a shorter array.',
    examples: [{ op: 'drop', count: 3 }],
    compile: ({ count }) => keeping((_, index) => index >= count),
    bound: ({ maxItems }, { count }) => ({ maxItems: maxItems - count }),
  }),
  stride: defineStep({
    schema: stepSchema('stride', { step: integerFrom(2), offset: integerFrom(0) }),
    meaning: 'Keeps the item at index `offset` and every `step`-th one after it.',
    examples: [{ op: 'stride', step: 2, offset: 1 }],
    compile: ({ step, offset }) => keeping((_, index) => index >= offset && (index - offset) % step === 0),
    bound: ({ maxItems }, { step, offset }) => ({ maxItems: Math.ceil((maxItems - offset) / step) }),
  }),
  filter: defineStep({
    schema: z.discriminatedUnion('test', [
      stepSchema('filter', { test: z.enum(['even', 'odd']) }),
      stepSchema('filter', { test: z.enum(['greater', 'less']), value: boundedInteger }),
    ]),
    meaning:
      'Keeps the items that pass `test`. Zero is even, and a negative item is even or odd like its absolute ' +
      'value. An item equal to `value` passes neither `greater` nor `less`.',
    examples: [
      { op: 'filter', test: 'odd' },
      { op: 'filter', test: 'greater', value: 3 },
    ],
    compile: (step) => {
      switch (step.test) {
        case 'even':
          return keeping((item) => item % 2 === 0);
        case 'odd':
          return keeping((item) => item % 2 !== 0);
        case 'greater':
          return keeping((item) => item > step.value);
        case 'less':
          return keeping((item) => item < step.value);
      }
    },
    bound: ({ minValue, maxValue }, step) => {
      if (step.test === 'greater') return { minValue: Math.max(minValue, step.value + 1) };
      return step.test === 'less' ? { maxValue: Math.min(maxValue, step.value - 1) } : {};
    },
  }),
  unique: defineStep({
    schema: stepSchema('unique', {}),
    meaning: 'Removes every item whose value has already appeared anywhere before it.',
    examples: [{ op: 'unique' }],
    compile: () => keeping((item, index, items) => items.indexOf(item) === index),
    bound: ({ minValue, maxValue, maxItems }) => ({ maxItems: Math.min(maxItems, maxValue - minValue + 1) }),
  }),
  dedupe: defineStep({
    schema: stepSchema('dedupe', {}),
    meaning: 'Removes every item that equals the one just before it.',
    examples: [{ op: 'dedupe' }],
    compile: () => keeping((item, index, items) => index === 0 || item !== items[index - 1]),
    bound: () => ({}),
  }),
};
