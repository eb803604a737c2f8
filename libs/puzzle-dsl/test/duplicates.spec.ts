import fc from 'fast-check';
import { behaveAlike, fingerprintOf } from '../index.js';
import { everydayStep } from './arbitraries.js';
import { steps } from './sample-level.js';

const isDuplicate = (first, second) =>
  fingerprintOf(first) === fingerprintOf(second) && behaveAlike(first, second);

test.each([
  ['add 1, add 2', 'add 3'],
  ['sort asc, reverse', 'sort desc'],
  ['abs, square', 'square'],
  ['window 2 sum, stride 2 0', 'chunk 2 sum drop'],
  ['reverse, take 64', 'reverse'],
  ['add 7, filter greater 500007', 'filter greater 500000, add 7'],
  ['square, square, mod 7', 'mod 7, square, square, mod 7'],
  ['square, multiply 1000000, divide 1000000', 'square'],
])('"%s" duplicates "%s"', (first, second) => {
  expect(isDuplicate(steps(first), steps(second))).toBe(true);
});

test.each([
  ['add 1', 'add 2'],
  ['unique', 'dedupe'],
  ['reverse, take 62', 'reverse, take 63'],
  ['filter even, drop 60', 'filter even, drop 61'],
  ['rotate 1', 'rotate 720721'],
  ['filter greater 500000', 'filter greater 500001'],
  ['filter less -777777', 'filter less -777778'],
  ['multiply 3, add 7, filter greater 600000', 'multiply 3, add 7, filter greater 600003'],
  ['delta, filter greater 90000', 'delta, filter greater 90001'],
  ['window 3 sum, filter less 70000', 'window 3 sum, filter less 70003'],
  ['clamp 0 999998', 'clamp 0 999999'],
  ['abs, divide 999998', 'abs, divide 999999'],
  ['square, square, square, square, add 1', 'square, square, square, square, add 2'],
])('"%s" does not duplicate "%s"', (first, second) => {
  expect(isDuplicate(steps(first), steps(second))).toBe(false);
});

test('steps that cancel out never make a pipeline new', () => {
  const padding = fc.constantFrom(
    'reverse, reverse',
    'add 9, add -9',
    'rotate 3, rotate -3',
    'multiply 2, divide 2',
  );
  const property = fc.property(
    fc.array(everydayStep, { minLength: 1, maxLength: 3 }),
    padding,
    (pipeline, text) => isDuplicate(pipeline, [...steps(text), ...pipeline]),
  );
  fc.assert(property, { seed: 4, numRuns: 30 });
});

test('a stored fingerprint stays valid', () => {
  expect(fingerprintOf(steps('delta, mod 5'))).toMatchInlineSnapshot(
    `"1eb9a10cb1b64c62734d8dd3ed1d1f45fbd6cf314fd7377cd5e43d50e7c25801"`,
  );
});
