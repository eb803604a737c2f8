import { DECK } from '#libs/holdem';
import { Seed, shuffled } from '#libs/seeded-random';
import { play, tableWith } from '../../holdem/test/tables.js';
import { bigBlindsWon } from '../score/comparison.js';
import { DealLuck } from '../score/luck.js';

const luckFor = (seed = 'luck') => new DealLuck((street) => Seed.from(seed).stream(street));
const handOf = (holeCards, board, moves, stack = 1000) =>
  play(
    tableWith(
      holeCards.split(' ').map(() => stack),
      { holeCards, board },
    ),
    moves,
  );
const cardsLeft = (used) => DECK.filter((card) => !used.includes(card));
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('luck', () => {
  it('taken from an all-in on the turn leaves its equity, whatever the river', () => {
    // Nine hearts are left, but the 7 and the 3 fill the set up, so the draw wins on 7 rivers of 44.
    for (const river of ['4h', '7h', '9c']) {
      const hand = handOf('AhQh KsKd', `Kh2h7c3s${river}`, 'call, check, check, check, allin, call');
      expect(bigBlindsWon(hand, 0) - luckFor().of(hand, 0, 'turn')).toBeCloseTo((100 * 7) / 44 - 50, 9);
    }
  });

  it('taken from an all-in before the flop leaves about its equity, won or lost', () => {
    for (const board of ['2c7d9h3s4c', 'Kc7d9h3s4c']) {
      const hand = handOf('AsAh KdKs', board, 'allin, call');
      expect(Math.abs(bigBlindsWon(hand, 0) - luckFor().of(hand, 0, 'preflop') - 32)).toBeLessThan(4);
    }
  });

  it('sums to zero over all rivers, with chips behind, a third player and a folded hand', () => {
    const [holeCards, turn] = ['AhQh KsKd 8c9c 5h4h', 'Kh2h7c6s'];
    const moves = 'fold, raise 60, call, call, check, check, check, bet 100, call, call, check, check, check';
    const lucks = cardsLeft(holeCards + turn).map((river) =>
      luckFor().of(handOf(holeCards, turn + river, moves), 0, 'turn'),
    );
    expect(Math.max(...lucks)).toBeGreaterThan(20);
    expect(meanOf(lucks)).toBeCloseTo(0, 9);
  });

  it.each([
    [2, 200],
    [6, 1000],
    [9, 20_000],
  ])(
    'sums to zero over all rivers when the betting follows the card: %i seats of %i chips',
    (seats, stack) => {
      const holeCards = 'AhQh KsKd 8c9c 5h4h 2c2d JsTs 7d7s AcKc 3d3s'.split(' ').slice(0, seats).join(' ');
      const turn = 'Kh2h7c6s';
      const round = (first, others) => [first, ...Array(seats - 1).fill(others)];
      const before = [...round('raise 40', 'call'), ...round('check', 'check'), ...round('bet 40', 'call')];
      const onRiver = { h: round('allin', 'call'), s: round('bet 40', 'fold') };
      const hands = cardsLeft(holeCards + turn).map((river) => {
        const moves = [...before, ...(onRiver[river[1]] ?? round('check', 'check'))];
        return handOf(holeCards, turn + river, moves.join(', '), stack);
      });
      for (const seat of [0, 1]) {
        const lucks = hands.map((hand) => luckFor().of(hand, seat, 'turn'));
        expect(Math.max(...lucks.map(Math.abs))).toBeGreaterThan(5);
        expect(meanOf(lucks)).toBeCloseTo(0, 9);
      }
    },
  );

  it('depends on who led the betting, in pots of the same size', () => {
    const [led, called] = ['check, bet 100, call', 'bet 100, call'].map((flop) =>
      luckFor().of(handOf('AhQh KsJd', 'Kh2h7c9h', `raise 60, call, ${flop}, bet 200, fold`), 0, 'flop'),
    );
    expect(Math.abs(led - called)).toBeGreaterThan(0.1);
  });

  it('averages zero over all turns, though it is sampled there', () => {
    const [holeCards, flop] = ['AhQh KsJd', 'Kh2h7c'];
    const lucks = cardsLeft(holeCards + flop).flatMap((turn) =>
      Array.from({ length: 8 }, (_, run) =>
        luckFor(turn + run).of(
          handOf(holeCards, flop + turn, 'raise 60, call, bet 100, call, bet 200, fold'),
          0,
          'flop',
        ),
      ),
    );
    expect(Math.max(...lucks)).toBeGreaterThan(10);
    expect(Math.abs(meanOf(lucks))).toBeLessThan(0.15);
  });

  it('averages zero over random flops', () => {
    const random = Seed.from('flops').stream();
    const lucks = Array.from({ length: 1500 }, (_, run) => {
      const flop = shuffled(cardsLeft('AhQh KsJd'), random).slice(0, 3).join('');
      return luckFor(`flop ${run}`).of(
        handOf('AhQh KsJd', flop, 'raise 60, call, bet 100, fold'),
        0,
        'preflop',
      );
    });
    const spread = Math.sqrt(meanOf(lucks.map((luck) => luck ** 2)));
    expect(spread).toBeGreaterThan(2);
    expect(Math.abs(meanOf(lucks))).toBeLessThan((3 * spread) / Math.sqrt(lucks.length));
  });

  it('is nothing for cards that come after a seat has folded', () => {
    const hand = handOf('AhQh KsKd 8c9c', 'Kh2h7h6s3d', 'fold, allin, call');
    expect(luckFor().of(hand, 0, 'preflop')).toBe(0);
  });
});
