import { Seed } from '#libs/seeded-random';
import { solvePushFold } from '../solver/equilibrium.js';
import { sampleMatchups } from '../solver/matchups.js';
import { HOLDINGS, HOLDINGS_BY_HAND } from '../starting-hands.js';
import { KNOWN_SHARES, sharesPlayed } from './push-fold-shares.js';

const pointsApart = (shares, known) =>
  Math.max(...shares.map((share, index) => Math.abs(share - known[index])));

describe('push or fold, heads-up', () => {
  it.each(KNOWN_SHARES)(
    'with %i big blinds short-stack-nash pushes %f%% and calls %f%%',
    (depth, ...known) => {
      expect(pointsApart(sharesPlayed(depth), known)).toBeLessThan(1.5);
    },
  );

  it('the solver finds those shares again from a small sample of boards', () => {
    const matchups = sampleMatchups(120, Seed.from('small').stream());
    const shareOf = (range) =>
      (100 * range.reduce((sum, played, hand) => sum + played * HOLDINGS_BY_HAND[hand].length, 0)) /
      HOLDINGS.length;
    for (const [depth, ...known] of KNOWN_SHARES) {
      const { push, calls } = solvePushFold(matchups, depth, 1, 60);
      expect(pointsApart([shareOf(push), shareOf(calls[0])], known)).toBeLessThan(2.5);
    }
  });
});
