import { compileStep, type Items, MAX_MAGNITUDE, type Step } from '#libs/puzzle-dsl';
import type { Observation } from './evidence.js';
import { bitsOfStep } from './step-cost.js';

/** A step to try, ready to run. */
export interface Word {
  step: Step;
  bits: number;
  run: (items: Items) => Items;
}

/** A constant read off the outputs is as likely as a small one. */
const SUGGESTED_BITS = 8;

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const bothSigns = (values: number[]) => values.flatMap((value) => [value, -value]);

const SIZES = [...range(1, 30), 32, 40, 50, 60, 64, 70, 80, 90, 100, 128, 200, 256, 500, 1000];
const THRESHOLDS = [0, ...bothSigns(SIZES)];
const CLAMP_LIMITS = [...range(-15, 20), ...bothSigns([25, 30, 50, 100, MAX_MAGNITUDE]), -20];

function* everydaySteps(): Iterable<Step> {
  for (const op of ['abs', 'square', 'digit-sum', 'reverse', 'swap-pairs', 'rank'] as const) yield { op };
  for (const op of ['unique', 'dedupe', 'delta'] as const) yield { op };
  for (const order of ['asc', 'desc'] as const) yield { op: 'sort', order };
  for (const test of ['even', 'odd'] as const) yield { op: 'filter', test };
  for (const value of THRESHOLDS) {
    if (value !== 0) yield { op: 'add', value };
    if (value !== 1) yield { op: 'multiply', value };
    if (value >= 2) yield* [{ op: 'divide', value } as const, { op: 'mod', value } as const];
    for (const test of ['greater', 'less'] as const) yield { op: 'filter', test, value };
  }
  for (const min of CLAMP_LIMITS) {
    for (const max of CLAMP_LIMITS) if (min <= max) yield { op: 'clamp', min, max };
  }
  for (const factor of bothSigns(range(1, 10))) yield { op: 'add-index', factor };
  for (const by of bothSigns(range(1, 16))) yield { op: 'rotate', by };
  for (const count of range(1, 32)) yield* [{ op: 'take', count } as const, { op: 'drop', count } as const];
  for (const step of range(2, 6)) for (const offset of range(0, 5)) yield { op: 'stride', step, offset };
  for (const reduce of ['sum', 'min', 'max'] as const) {
    yield { op: 'scan', reduce };
    for (const size of range(2, 8)) {
      yield { op: 'window', size, reduce };
      for (const partial of ['keep', 'drop'] as const) yield { op: 'chunk', size, reduce, partial };
    }
  }
}

/** Steps whose constants, however large, the outputs would give away if the step came last. */
function* suggestedSteps(evidence: readonly Observation[]): Iterable<Step> {
  const values = evidence.flatMap(({ output }) => output);
  if (values.length === 0) return;
  const [min, max] = [Math.min(...values), Math.max(...values)];
  yield { op: 'clamp', min, max };
  yield { op: 'filter', test: 'greater', value: min - 1 };
  yield { op: 'filter', test: 'less', value: max + 1 };
  if (min >= 0 && max >= 1) yield { op: 'mod', value: max + 1 };
}

export const wordFor = (step: Step, bits = bitsOfStep(step)): Word => ({
  step,
  bits,
  run: compileStep(step) as Word['run'],
});

const EVERYDAY_WORDS = Array.from(everydaySteps(), (step) => wordFor(step));

/** The steps worth trying, likeliest first. */
export function vocabularyFor(evidence: readonly Observation[]): Word[] {
  const suggested = Array.from(suggestedSteps(evidence), (step) => wordFor(step, SUGGESTED_BITS));
  return [...EVERYDAY_WORDS, ...suggested].sort((a, b) => a.bits - b.bits);
}
