import fc from 'fast-check';
import { compileStep, validateLevel } from '../index.js';
import { edgeInputs } from '../input-space.js';
import { boundsAfter } from '../range-analysis.js';
import { anyInputSpace, anyPipeline, anyStep, inputIn } from './arbitraries.js';
import { sampleLevel, steps } from './sample-level.js';

const spaceWithInputs = anyInputSpace.chain((space) =>
  fc
    .array(inputIn(space), { minLength: 5, maxLength: 5 })
    .map((drawn) => ({ space, inputs: [...drawn, ...edgeInputs(space)] })),
);

test('no step gives a result outside the bounds worked out for it', () => {
  const property = fc.property(anyStep, spaceWithInputs, (step, { space, inputs }) => {
    const { minValue, maxValue, maxItems } = boundsAfter(step, space);
    return inputs
      .map(compileStep(step))
      .every(
        (output) => output.length <= maxItems && output.every((item) => item >= minValue && item <= maxValue),
      );
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test('no level that passes validation fails or leaves the safe integers, at any step, on a legal input', () => {
  const seen = { accepted: 0, huge: 0, refusedForOverflow: 0 };
  const property = fc.property(anyPipeline, spaceWithInputs, (pipeline, { space, inputs }) => {
    const verdict = validateLevel(sampleLevel({ pipeline, input: space }));
    if (!verdict.valid) {
      if (verdict.problems.some(({ message }) => message.includes('safe integer'))) seen.refusedForOverflow++;
      return true;
    }
    let arrays = inputs;
    let largest = 0;
    for (const step of pipeline) {
      arrays = arrays.map(compileStep(step));
      const values = arrays.flat(2);
      if (values.some((value) => !Number.isSafeInteger(value) || Object.is(value, -0))) return false;
      largest = Math.max(largest, ...values.map(Math.abs));
    }
    seen.accepted++;
    if (largest > 1e12) seen.huge++;
    return true;
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('an overflow that only a rare input causes, and a later step hides, is refused at its step', () => {
  const pipeline = steps('filter greater 999999, square, multiply 9008, mod 7');
  const level = sampleLevel({ pipeline, input: { minValue: 0, maxValue: 1_000_000 } });
  expect(validateLevel(level).problems).toEqual([
    { pointer: '/private/oracle/pipeline/2', message: expect.stringContaining('largest safe integer') },
  ]);
});

test.each([
  'square, multiply 9007',
  'square, mod 1000, square, square',
  'clamp -5 5, square, square, square',
])('"%s" fits on the widest inputs', (text) => {
  const input = { minValue: -1_000_000, maxValue: 1_000_000 };
  const publicExamples = [{ input: [], output: [] }];
  expect(validateLevel(sampleLevel({ pipeline: steps(text), input, publicExamples })).valid).toBe(true);
});
