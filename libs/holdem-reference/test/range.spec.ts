import { codeOf, splitCards } from '#libs/holdem';
import { bookOf, NEWEST_REFERENCE } from '#libs/holdem-reference';
import { HOLDINGS } from '../../holdem-bots/starting-hands.js';
import { followHand } from '../betting/follow-hand.js';
import { FOLD } from '../betting/terms.js';
import { Buckets, partsOf } from '../cards/buckets.js';
import { RIVER_LEVELS } from '../cards/levels.js';
import { OwnRange } from '../range/own-range.js';

const terms = { book: bookOf(NEWEST_REFERENCE), reference: 0, bigBlind: 20, stack: 1000 };
const [CHECK, CALL] = [{ action: 'check' }, { action: 'call' }];
const bet = (amount) => ({ action: 'bet', amount });

/** The reference raises, bets the flop and the turn, and is then bet into on the river. */
const ACTIONS = [{ action: 'raise', amount: 40 }, CALL, CHECK, bet(26), CALL, CHECK, bet(99), CALL, bet(248)];
const lines = followHand(terms, ACTIONS);

const cardsOf = (text) => splitCards(text).map(codeOf);
const sortersOn = (board) => {
  const range = new OwnRange(lines, ACTIONS, board);
  return (street) => range.sorterOn(street);
};
const plainSortersOn = (board) => (street) => new Buckets(board.slice(0, [0, 3, 4, 5][street]));

/** The share of its range that it folds to that last bet. */
function foldsOn(board, sorterOn) {
  const holdings = HOLDINGS.filter((holding) => !holding.some((code) => board.includes(code)));
  const spots = lines.filter((line) => 'betting' in line);
  let [weights, before] = [holdings.map(() => 1), []];
  spots.forEach((spot, index) => {
    if (spot.phase !== 'known') return;
    const choice = spot.moves.indexOf(ACTIONS[index] ? spot.moveOf(ACTIONS[index]) : FOLD);
    const sorter = sorterOn(spot.street);
    before = weights;
    weights = holdings.map(
      (holding, at) => before[at] && before[at] * spot.chancesOfChoices(sorter.of(...holding))[choice],
    );
  });
  const sumOf = (values) => values.reduce((sum, value) => sum + value);
  return sumOf(weights) / sumOf(before);
}

describe('by its own range, the reference', () => {
  it('folds more evenly from board to board than its table alone would', () => {
    const boards = ['Qs8d3c2hAd', 'As8d3cQh2d', 'Ks7d2c9h4s', '7s4d2c9hKs', 'Ts6d2cKh3s', 'Ah9d5cJs2h'].map(
      cardsOf,
    );
    const spreadWith = (sorters) => {
      const shares = boards.map((board) => foldsOn(board, sorters(board)));
      return Math.max(...shares) - Math.min(...shares);
    };
    expect(spreadWith(sortersOn)).toBeLessThan(0.7 * spreadWith(plainSortersOn));
  });

  it.each([
    ['the board plays for all', 'AsKdQcJhTs', '3c2d'],
    ['one card makes the best straight', 'KsQdJcTh2s', 'Ac3d'],
  ])('never folds a hand that nothing beats when %s', (_, board, holding) => {
    const bucket = sortersOn(cardsOf(board))(3).of(...cardsOf(holding));
    const spot = lines.at(-1);
    expect(partsOf(3, bucket).level).toBe(RIVER_LEVELS - 1);
    expect(spot.chancesOfChoices(bucket)[spot.moves.indexOf(FOLD)]).toBe(0);
  });
});
