import fc from 'fast-check';
import { drawChallenges, whyIllegal } from '../index.js';
import { countInputs } from '../input-space.js';
import { anyInputSpace } from './arbitraries.js';
import { sampleLevel } from './sample-level.js';

test('challenges are legal, and differ from each other and from the examples', () => {
  const property = fc.property(anyInputSpace, fc.string(), (space, secret) => {
    fc.pre(countInputs(space) > 8);
    const level = sampleLevel({ input: space });
    const challenges = drawChallenges(level, secret);
    expect(challenges.filter((input) => whyIllegal(input, space))).toEqual([]);
    expect(new Set([...challenges, level.publicExamples[0].input].map(String)).size).toBe(9);
  });
  fc.assert(property, { seed: 5 });
});

test('they can fill an input space to the last place', () => {
  const level = sampleLevel({
    input: { maxItems: 4, minValue: 0, maxValue: 1 },
    limits: { hiddenTests: 30 },
  });
  expect(new Set(drawChallenges(level, 'secret').map(String)).size).toBe(30);
});

test("they depend on both the server's secret and the author's seed", () => {
  const drawn = drawChallenges(sampleLevel(), 'secret');
  expect(drawChallenges(sampleLevel(), 'secret')).toEqual(drawn);
  expect(drawChallenges(sampleLevel(), 'another')).not.toEqual(drawn);
  expect(drawChallenges(sampleLevel({ replay: { seed: 'another' } }), 'secret')).not.toEqual(drawn);
});
