import { Seed } from '#libs/seeded-random';
import { fitWeights } from '../fit/fit-weights.js';
import { LeastSquares } from '../fit/least-squares.js';
import { FITTED_WEIGHTS } from '../score/fitted-weights.js';
import { TERMS_PER_STREET } from '../score/payoffs.js';

describe('least squares', () => {
  it('finds the weights that made the targets, and leaves at zero one that no row uses', () => {
    const random = Seed.from('rows').stream();
    const squares = new LeastSquares(4);
    for (let row = 0; row < 50; row++) {
      const terms = Float64Array.of(random.below(3), 0, random.fraction(), random.below(5) - 2);
      squares.add(terms, 2 * terms[0] - 3 * terms[2] + 0.5 * terms[3], 1 + random.below(3));
    }
    expect(squares.solve(1e-9)).toEqual([2, 0, -3, 0.5].map((weight) => expect.closeTo(weight, 6)));
  });

  it('counts a row by its importance', () => {
    const squares = new LeastSquares(1);
    squares.add(Float64Array.of(1), 0, 1);
    squares.add(Float64Array.of(1), 8, 3);
    expect(squares.solve(0)).toEqual([6]);
  });
});

describe('the weights of the luck adjustment', () => {
  it('are one for each term of each street', () => {
    expect(FITTED_WEIGHTS.map(({ length }) => length)).toEqual(Array(3).fill(TERMS_PER_STREET));
  });

  it('come out the same from the same seed, and otherwise from another', async () => {
    const pairings = [{ sides: ['pressure', 'call'], field: [], depth: 50, deals: 10 }];
    const weights = await fitWeights(pairings, 'one');
    expect(weights.flat().every(Number.isFinite)).toBe(true);
    expect(await fitWeights(pairings, 'one')).toEqual(weights);
    expect(await fitWeights(pairings, 'another')).not.toEqual(weights);
  });
});
