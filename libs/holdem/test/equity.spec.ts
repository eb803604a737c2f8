import fc from 'fast-check';
import { Seed } from '#libs/seeded-random';
import { DECK, handRank, shareBeaten, equitiesBetween, equityAgainstRandom, splitCards } from '../index.js';

const random = () => Seed.from('equity').stream();
const between = (hands, board, options) =>
  equitiesBetween(hands.split(' ').map(splitCards), splitCards(board), { random: random(), ...options });

describe('equity against random hands', () => {
  it.each([
    ['AsAd', 1, 0.852],
    ['AsAd', 8, 0.346],
    ['7c2d', 1, 0.346],
  ])('of %s against %i is the known %f', (hand, opponents, known) => {
    expect(
      Math.abs(equityAgainstRandom(splitCards(hand), [], opponents, random(), 20_000) - known),
    ).toBeLessThan(0.01);
  });

  it('is shared when the board plays', () => {
    expect(equityAgainstRandom(['2c', '3d'], splitCards('AsKsQsJsTs'), 3, random())).toBe(0.25);
  });
});

describe('equity between known hands', () => {
  it('is exact when the run-outs are few: nine hearts less two that fill the set, of 44 cards', () => {
    expect(between('AhKh 9s9d', '9h5h2cJd', { samples: 44 })).toEqual([7 / 44, 37 / 44]);
  });

  it('leaves dead cards out of the deck', () => {
    expect(between('AhKh 9s9d', '9h5h2cJd', { samples: 44, deadCards: ['3h', '4h'] })[0]).toBe(5 / 42);
  });

  it('is sampled when they are many, close to the known 82.6% of aces over kings of their own suits', () => {
    const [aces, kings] = between('AsAh KsKh', '', { samples: 20_000 });
    expect(Math.abs(aces - 0.826)).toBeLessThan(0.01);
    expect(aces + kings).toBeCloseTo(1, 10);
  });

  it('splits a tie', () => {
    expect(between('AcKd AdKc 7s2h', 'Ah9s8d4c3c', { samples: 1 })).toEqual([0.5, 0.5, 0]);
  });
});

describe('the share of holdings beaten', () => {
  it('is what ranking every holding gives', () => {
    const decks = [DECK, DECK.filter((card) => /[ch]/.test(card))];
    const deals = fc.oneof(
      ...decks.map((deck) => fc.shuffledSubarray([...deck], { minLength: 5, maxLength: 7 })),
    );
    fc.assert(
      fc.property(deals, (cards) => {
        const board = cards.slice(2);
        const rest = DECK.filter((card) => !cards.includes(card));
        const own = handRank(cards).strength;
        const scores = rest.flatMap((first, index) =>
          rest
            .slice(0, index)
            .map((second) => 1 + Math.sign(own - handRank([first, second, ...board]).strength)),
        );
        const expected = scores.reduce((sum, score) => sum + score) / scores.length / 2;
        expect(shareBeaten(cards.slice(0, 2), board)).toBeCloseTo(expected, 10);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
