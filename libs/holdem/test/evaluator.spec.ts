import fc from 'fast-check';
import { categoryOf, MAJOR_BIT, MINOR_BIT, strengthOfSet } from '../cards/evaluator.js';
import { CATEGORIES, DECK, handRank, splitCards } from '../index.js';

const rank = (cards) => handRank(splitCards(cards));

function tallyEveryHand(size) {
  // Under Jest every use of an import is a getter call, which 133 million hands would feel.
  const [evaluate, minorBit, majorBit] = [strengthOfSet, MINOR_BIT, MAJOR_BIT];
  const tallies = new Map();
  let latest = { strength: -1, hands: 0 };
  const deal = (from, left, minor, major) => {
    for (let code = from; code < 52; code++) {
      if (left > 1) {
        deal(code + 1, left - 1, minor | minorBit[code], major | majorBit[code]);
        continue;
      }
      const strength = evaluate(minor | minorBit[code], major | majorBit[code]);
      if (strength !== latest.strength) {
        latest = tallies.get(strength) ?? tallies.set(strength, { strength, hands: 0 }).get(strength);
      }
      latest.hands++;
    }
  };
  deal(0, size, 0, 0);
  const counts = CATEGORIES.map(() => 0);
  for (const { strength, hands } of tallies.values())
    counts[CATEGORIES.indexOf(categoryOf(strength))] += hands;
  return { distinct: tallies.size, counts };
}

describe('the evaluator', () => {
  it('orders hands by category, then by rank, then by kicker', () => {
    const ascending = [
      '7c5d4h3s2c',
      'AcKdQhJs9c',
      '2c2d5h4s3c',
      '2c2dAh4s3c',
      '3c3d5h4s2c',
      '3c3d2h2sAc',
      'KcKdQhQsAc',
      'AcAd2h2s3c',
      '2c2d2hAsKc',
      '3c3d3h4s2c',
      'Ac2d3h4s5c',
      '2c3d4h5s6c',
      'TcJdQhKsAc',
      '7c5c4c3c2c',
      'AcKcQcJc9c',
      '2c2d2hAsAc',
      '3c3d3h2s2c',
      '2c2d2h2sAc',
      '3c3d3h3s2c',
      'Ac2c3c4c5c',
      'TcJcQcKcAc',
    ];
    const strengths = ascending.map((cards) => rank(cards).strength);
    expect(ascending.filter((_, index) => strengths[index] <= strengths[index - 1])).toEqual([]);
  });

  it('does not let a straight wrap round the ace', () => {
    expect(rank('QcKdAh2s3c').category).toBe('high-card');
  });

  it('ranks six or seven cards as their best five', () => {
    const bestOf = (cards) =>
      cards.length === 5
        ? handRank(cards).strength
        : Math.max(...cards.map((_, index) => bestOf(cards.toSpliced(index, 1))));
    const decks = [DECK, DECK.slice(0, 16), DECK.filter((card) => /[ch]/.test(card))];
    const hands = fc.oneof(
      ...decks.map((deck) => fc.shuffledSubarray([...deck], { minLength: 6, maxLength: 7 })),
    );
    fc.assert(
      fc.property(hands, (cards) => handRank(cards).strength === bestOf(cards)),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each([
    [5, 7462, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]],
    [7, 4824, [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]],
  ])(
    'finds among all hands of %i cards the known %i strengths and count of each category',
    (size, distinct, counts) => {
      expect(tallyEveryHand(size)).toEqual({ distinct, counts });
    },
  );
});
