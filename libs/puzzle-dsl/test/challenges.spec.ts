import fc from 'fast-check';
import { Seed } from '#libs/seeded-random';
import { challengePoolOf, drawChallenges, guardedInputsOf, randomInput, whyIllegal } from '../index.js';
import { countInputs } from '../input-space.js';
import { anyInputSpace } from './arbitraries.js';
import { sampleLevel } from './sample-level.js';

const drawFor = (level, secret = 'secret', agent = 'ada') =>
  drawChallenges(challengePoolOf(level, secret), agent);

test('challenges are legal, and differ from each other and from the examples', () => {
  const property = fc.property(anyInputSpace, fc.string(), (space, secret) => {
    fc.pre(countInputs(space) > 8);
    const level = sampleLevel({ input: space });
    const challenges = drawFor(level, secret);
    expect(challenges.filter((input) => whyIllegal(input, space))).toEqual([]);
    expect(new Set([...challenges, level.publicExamples[0].input].map(String)).size).toBe(9);
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

test('they can fill an input space to the last place', () => {
  const level = sampleLevel({
    input: { maxItems: 4, minValue: 0, maxValue: 1 },
    limits: { hiddenTests: 30 },
  });
  expect(new Set(drawFor(level).map(String)).size).toBe(30);
});

test("they depend on both the level's secret and the author's seed", () => {
  const drawn = drawFor(sampleLevel());
  expect(drawFor(sampleLevel(), 'another')).not.toEqual(drawn);
  expect(drawFor(sampleLevel({ replay: { seed: 'another' } }))).not.toEqual(drawn);
});

test('they never change, since open sessions do not store them', () => {
  expect(JSON.stringify(drawFor(sampleLevel({ limits: { hiddenTests: 3 } })))).toMatchInlineSnapshot(
    `"[[-16,8,-16,-16,8,-16],[16,-17,-5,-17,-4],[20,6,11,-5,-16,-17,13,-9]]"`,
  );
});

test("ten agents' answers and any queries do not cover the challenges of another", () => {
  const pool = challengePoolOf(sampleLevel(), 'secret');
  const guarded = new Set(guardedInputsOf(pool).map(String));
  const draws = Array.from({ length: 110 }, (_, agent) => drawChallenges(pool, `${agent}`).map(String));
  const answered = new Set(draws.slice(0, 10).flat());
  const covered = draws
    .slice(10)
    .filter((own) => own.every((input) => answered.has(input) || !guarded.has(input)));
  expect(covered).toEqual([]);
});

test.each([{}, { maxItems: 12, minValue: 0, maxValue: 3 }, { maxItems: 3, minValue: 0, maxValue: 9 }])(
  'a query that is made up hardly ever meets a guarded input, in the space %j',
  (input) => {
    const level = sampleLevel({ input });
    const guarded = new Set(guardedInputsOf(challengePoolOf(level, 'secret')).map(String));
    const random = Seed.from('queries').stream();
    const queries = Array.from({ length: 10_000 }, () => String(randomInput(level.io.input, random)));
    expect(queries.filter((query) => guarded.has(query))).toEqual([]);
  },
);
