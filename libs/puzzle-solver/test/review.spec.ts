import { sampleLevel, steps } from '../../puzzle-dsl/test/sample-level.js';
import { passesReview } from '../index.js';

const review = (text, fields = {}, timeIsUp = () => false) =>
  passesReview(sampleLevel({ pipeline: steps(text), ...fields }), 'secret', timeIsUp, 100);

test('a fair level gets no verdict if the clock runs out before the work does', async () => {
  expect(await review('delta, square, mod 5', {}, () => true)).toBeUndefined();
});

test('a level passes if its queries, or its examples alone, give its rule away', async () => {
  expect(await review('delta, mod 5')).toBe(true);
  expect(await review('add 7', { limits: { maxQueries: 0 } })).toBe(true);
});

test('a level fails if it shows too little, however simple its rule', async () => {
  const blind = { publicExamples: [{ input: [], output: [] }], limits: { maxQueries: 0 } };
  expect(await review('add 7', blind)).toBe(false);
});

test('a level fails if its rule cannot be found, however many queries it gives', async () => {
  const scrambled = 'multiply 7919, mod 65537, square, mod 9973, scan sum, multiply 331, mod 1009';
  expect(await review(scrambled, { limits: { maxQueries: 100 } })).toBe(false);
});

test("a level fails if only some agents' challenges meet the part that cannot be found", async () => {
  const rarelyScrambled = 'filter greater 995, multiply 7919, mod 65537, square, mod 9973';
  const fields = { input: { minValue: -1000, maxValue: 1000 }, limits: { hiddenTests: 1, maxQueries: 2 } };
  expect(await review(rarelyScrambled, fields)).toBe(false);
});
