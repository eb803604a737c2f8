import fc from 'fast-check';
import { rate } from 'openskill';
import { conservativeBound, METHODS } from '#libs/ratings';
import { agent, rated, seatOf } from './simulation.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 500 });
const eight = (item) => fc.array(item, { minLength: 8, maxLength: 8 });
const skill = fc.record({
  mu: fc.double({ min: -20, max: 70, noNaN: true }),
  sigma: fc.double({ min: 0, max: 25 / 3, noNaN: true }),
});
const after = (skills, places) =>
  METHODS.qualifier.rate(skills.map((own, seat) => ({ skill: own, place: places[seat], walkedAway: false })));

it.each(['open', 'owned'])('joint winners are rated above those they beat, where entry is %s', (mode) => {
  const result = [1, 1, 3, 4, 5, 6, 7, 8].map((place, seat) => seatOf(agent(`${seat}`), { place }));
  const ratings = rated('qualifier', [result], mode);
  const [first, second, ...rest] = result.map((seat) => ratings.of(seat).skill.mu);
  expect(first).toBe(second);
  rest.forEach((mu, index) => expect(mu).toBeLessThan(rest[index - 1] ?? first));
});

it('among equals a better place never gains less, and the same place gains the same', () => {
  check(eight(skill), eight(fc.integer({ min: 1, max: 6 })), ([equal, , ...others], places) => {
    const [one, other] = after([equal, equal, ...others], places);
    for (const figure of [({ mu }) => mu, conservativeBound]) {
      const lead = figure(one) - figure(other);
      if (places[0] === places[1]) expect(lead).toBeCloseTo(0, 9);
      else expect(lead * (places[1] - places[0])).toBeGreaterThanOrEqual(-1e-9);
    }
  });
});

it('equals who tie gain the mean of the places that they cover', () => {
  const newcomers = Array(8).fill(METHODS.qualifier.newcomer);
  const apart = after(newcomers, [1, 2, 3, 4, 5, 6, 7, 8]);
  const tied = after(newcomers, [1, 2, 2, 2, 5, 6, 7, 8]);
  expect(tied[1].mu).toBeCloseTo((apart[1].mu + apart[2].mu + apart[3].mu) / 3, 9);
  expect(tied[4].mu).toBeCloseTo(apart[4].mu, 9);
});

it("with no tie, the numbers are those of OpenSkill's own model", () => {
  check(eight(skill), fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 8 }), (skills, rank) => {
    const expected = rate(
      skills.map((own) => [own]),
      { rank, tau: 0.02, gamma: () => 1 },
    );
    expect(after(skills, rank)).toEqual(
      expected.map(([{ mu, sigma }]) => ({ mu: expect.closeTo(mu, 9), sigma: expect.closeTo(sigma, 9) })),
    );
  });
});
