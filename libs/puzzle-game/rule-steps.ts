import type { Step } from '#libs/puzzle-dsl';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const bothSigns = (values: number[]) => values.flatMap((value) => [value, -value]);
const REDUCTIONS = ['sum', 'min', 'max'] as const;

/** What generated rules are made of: each kind of step, with all its settings. A change here raises the rules' version. */
export const RULE_STEPS: readonly (readonly Step[])[] = [
  bothSigns(range(1, 9)).map((value) => ({ op: 'add', value })),
  [-3, -2, -1, 2, 3, 4, 5].map((value) => ({ op: 'multiply', value })),
  range(2, 4).map((value) => ({ op: 'divide', value })),
  range(3, 10).map((value) => ({ op: 'mod', value })),
  [{ op: 'abs' }],
  [{ op: 'square' }],
  [-10, -5, 0].flatMap((min) => [5, 10, 15].map((max): Step => ({ op: 'clamp', min, max }))),
  bothSigns(range(1, 3)).map((factor) => ({ op: 'add-index', factor })),
  [{ op: 'digit-sum' }],
  [{ op: 'reverse' }],
  (['asc', 'desc'] as const).map((order) => ({ op: 'sort', order })),
  bothSigns(range(1, 3)).map((by) => ({ op: 'rotate', by })),
  [{ op: 'swap-pairs' }],
  [{ op: 'rank' }],
  range(3, 6).map((count) => ({ op: 'take', count })),
  range(1, 3).map((count) => ({ op: 'drop', count })),
  [0, 1].map((offset) => ({ op: 'stride', step: 2, offset })),
  [
    ...(['even', 'odd'] as const).map((test): Step => ({ op: 'filter', test })),
    ...(['greater', 'less'] as const).flatMap((test) =>
      [-5, 0, 5, 10].map((value): Step => ({ op: 'filter', test, value })),
    ),
  ],
  [{ op: 'unique' }],
  [{ op: 'dedupe' }],
  [{ op: 'delta' }],
  REDUCTIONS.map((reduce) => ({ op: 'scan', reduce })),
  REDUCTIONS.flatMap((reduce) => [2, 3].map((size): Step => ({ op: 'window', size, reduce }))),
  REDUCTIONS.map((reduce) => ({ op: 'chunk', size: 2, reduce, partial: 'keep' })),
];
