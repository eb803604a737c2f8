import { Seed } from '#libs/seeded-random';
import { ASSETS } from '../assets.js';
import { practise } from '../fit/practice.js';
import { fitWeights } from '../fit/regression.js';
import { countTempers } from '../fit/tempers.js';
import { HOUSE_TEMPERS, WEIGHTS } from '../fitted.js';
import { Reputation } from '../reputation.js';

describe('a reputation', () => {
  it('tells from one kind of deed what a house style will do on another occasion', () => {
    const reputation = new Reputation();
    expect(reputation.temper.wasHit.attack).toBeLessThan(0.6);
    reputation.note('isPeckish', 'give');
    expect(reputation.temper.wasHit.attack).toBeGreaterThan(0.9);
  });

  it('learns what no house style does', () => {
    const reputation = new Reputation();
    for (let turn = 0; turn < 8; turn++) reputation.note('seesGuards', 'attack');
    expect(reputation.temper.seesGuards.attack).toBeGreaterThan(0.7);
  });
});

describe('the fit', () => {
  it('finds the weights that decided the contests', () => {
    const random = Seed.from('contests').stream();
    const contests = Array.from({ length: 2000 }, () => {
      const [first, second] = [6 * random.fraction() - 3, 6 * random.fraction() - 3];
      const winner = random.fraction() < 1 / (1 + Math.exp(0.5 * second - first)) ? 0 : 1;
      return {
        entrants: [
          [first, second, 1],
          [0, 0, 1],
        ],
        winner,
      };
    });
    expect(fitWeights(contests, 3)).toEqual([
      expect.closeTo(1, 0.7),
      expect.closeTo(-0.5, 0.7),
      expect.closeTo(0),
    ]);
  });

  it('counts, in a few matches, much the same tempers as are stored', () => {
    for (const [style, { seesBread, isHungry }] of Object.entries(countTempers(12))) {
      expect(seesBread.errand).toBeCloseTo(HOUSE_TEMPERS[style].seesBread.errand, 0.5);
      expect(isHungry.give).toBeCloseTo(HOUSE_TEMPERS[style].isHungry.give, 0.5);
    }
  });

  it('practises alike from the same seed, with a row for each stored weight', () => {
    const positions = practise('seed', HOUSE_TEMPERS);
    expect(practise('seed', HOUSE_TEMPERS)).toEqual(positions);
    expect(positions[0].contest.entrants[0]).toHaveLength(2 * ASSETS.length);
    for (const { own, rival } of WEIGHTS)
      expect([own.length, rival.length]).toEqual([ASSETS.length, ASSETS.length]);
  });
});
