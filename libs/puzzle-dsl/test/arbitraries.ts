import fc from 'fast-check';

const MILLION = 1_000_000;
const within = (min, max) => fc.integer({ min, max });
const reduce = fc.constantFrom('sum', 'min', 'max');
const step = (op, parameters = {}) =>
  fc.record({ op: fc.constant(op), ...parameters }, { noNullPrototype: true });

/** Each kind of step but `rle`, equally often, with numbers from `numberIn(least, usualMost)`. */
function stepWith(numberIn) {
  return fc.oneof(
    ...['abs', 'square', 'digit-sum', 'reverse', 'swap-pairs', 'unique', 'dedupe', 'delta', 'rank'].map(
      (op) => step(op),
    ),
    step('add', { value: numberIn(-9, 9) }),
    step('multiply', { value: numberIn(-5, 5) }),
    step('divide', { value: numberIn(2, 5) }),
    step('mod', { value: numberIn(2, 12) }),
    fc
      .tuple(numberIn(-12, 12), numberIn(-12, 12))
      .map((ends) => ({ op: 'clamp', min: Math.min(...ends), max: Math.max(...ends) })),
    step('add-index', { factor: numberIn(-3, 3) }),
    step('sort', { order: fc.constantFrom('asc', 'desc') }),
    step('rotate', { by: numberIn(-9, 9) }),
    step('take', { count: numberIn(1, 6) }),
    step('drop', { count: numberIn(1, 3) }),
    step('stride', { step: numberIn(2, 3), offset: numberIn(0, 2) }),
    fc.oneof(
      step('filter', { test: fc.constantFrom('even', 'odd') }),
      step('filter', { test: fc.constantFrom('greater', 'less'), value: numberIn(-6, 6) }),
    ),
    step('scan', { reduce }),
    step('window', { size: numberIn(2, 4), reduce }),
    step('chunk', { size: numberIn(2, 4), reduce, partial: fc.constantFrom('keep', 'drop') }),
  );
}

/** Steps with the small numbers that people choose. */
export const everydayStep = stepWith(within);

export const anyStep = fc.oneof(
  { weight: 3, arbitrary: everydayStep },
  { weight: 1, arbitrary: stepWith((least) => within(least < 0 ? -MILLION : least, MILLION)) },
);

const growingStep = fc.oneof(
  step('square'),
  step('multiply', { value: within(-MILLION, MILLION) }),
  step('scan', { reduce }),
);

/** Leans towards steps that make values grow, so that many pipelines come near the safe integers or pass them. */
export const anyPipeline = fc
  .tuple(fc.array(fc.oneof(anyStep, anyStep, growingStep), { minLength: 1, maxLength: 11 }), fc.boolean())
  .map(([steps, endsInRuns]) => (endsInRuns ? [...steps, { op: 'rle' }] : steps));

const anyValue = fc.oneof(within(-20, 20), within(-MILLION, MILLION));

export const anyInputSpace = fc
  .tuple(within(0, 64), within(1, 64), anyValue, anyValue)
  .map(([a, b, c, d]) => ({
    minItems: Math.min(a, b),
    maxItems: Math.max(a, b),
    minValue: Math.min(c, d),
    maxValue: Math.max(c, d),
  }));

export const inputIn = ({ minItems, maxItems, minValue, maxValue }) =>
  fc.array(fc.oneof(fc.constantFrom(minValue, maxValue), within(minValue, maxValue)), {
    minLength: minItems,
    maxLength: maxItems,
    size: 'max',
  });
