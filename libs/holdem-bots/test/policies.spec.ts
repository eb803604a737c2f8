import fc from 'fast-check';
import { POLICY_NAMES, policyNamed } from '#libs/holdem-bots';
import { Seed } from '#libs/seeded-random';
import { awkwardConfigs, play, tableWith } from '../../holdem/test/tables.js';
import { playHands } from './contest.js';

/** How often a policy takes each action in a spot, over 200 random streams. */
function mixOf(name, moves, holeCards, { board = '', stacks = [1000, 1000] } = {}) {
  const table = tableWith(stacks, { board });
  if (moves) play(table, moves);
  const view = { ...table.turnView(), holeCards: holeCards.match(/../g) };
  const seed = Seed.from('mix');
  const mix = {};
  for (let stream = 0; stream < 200; stream++) {
    const { action } = policyNamed(name).decide(view, seed.stream(stream));
    mix[action] = (mix[action] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(mix).map(([action, times]) => [action, times / 200]));
}

const SIX_STACKS = { stacks: Array(6).fill(1000) };

describe('every policy', () => {
  it('plays only legal moves, and the same match from the same seed, at any table', () => {
    const lineUps = fc.shuffledSubarray([...POLICY_NAMES], { minLength: 9, maxLength: 9 });
    fc.assert(
      fc.property(awkwardConfigs, lineUps, (config, lineUp) => {
        const seats = lineUp.slice(0, config.names.length);
        expect([...playHands(seats, config)]).toEqual([...playHands(seats, config)]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('tight', () => {
  it('opens a hand on the button that it folds under the gun', () => {
    expect(mixOf('tight', '', 'Ks9s', SIX_STACKS)).toEqual({ fold: 1 });
    expect(mixOf('tight', 'fold, fold, fold', 'Ks9s', SIX_STACKS)).toEqual({ raise: 1 });
  });

  it('bets top pair, and checks a miss even after raising', () => {
    const spot = (cards) => mixOf('tight', 'raise 60, call, check', cards, { board: 'Kd7h2c' });
    expect([spot('AsKs'), spot('QsJs')]).toEqual([{ bet: 1 }, { check: 1 }]);
  });
});

describe('equity', () => {
  it('calls a small bet with a hand that it folds to a large one', () => {
    const facing = (bet) => mixOf('equity', `raise 100, call, bet ${bet}`, 'Qs9s', { board: 'Kd7h2c' });
    expect([facing(20), facing(900)]).toEqual([{ call: 1 }, { fold: 1 }]);
  });
});

describe('pressure', () => {
  it('steals from the button with a hand that gto-lite folds', () => {
    const steal = (name) => mixOf(name, 'fold, fold, fold', 'Qs3d', SIX_STACKS);
    expect([steal('pressure'), steal('gto-lite')]).toEqual([{ raise: 1 }, { fold: 1 }]);
  });

  it('bets a miss when it was the raiser, and not otherwise', () => {
    const miss = (moves) => mixOf('pressure', moves, '9s4d', { board: 'Kd7h2c' });
    expect(miss('raise 60, call, check').bet).toBeGreaterThan(0.7);
    expect(miss('raise 60, call')).toEqual({ check: 1 });
  });

  it.each([
    ['a flush draw', '4h3h', 'Kh9h7c'],
    ['an open-ended straight draw', '6s5d', 'Kh8h7c'],
  ])('semi-bluffs %s', (_, cards, board) => {
    expect(mixOf('pressure', 'raise 60, call', cards, { board })).toEqual({ bet: 1 });
  });
});

describe('gto-lite', () => {
  const RIVER = 'raise 60, call, check, check, check, check';
  const board = 'Kd9h7c4s2d';

  it('on the river mostly bets its best hands, sometimes its worst, and never those between', () => {
    const bets = (cards) => mixOf('gto-lite', RIVER, cards, { board }).bet ?? 0;
    expect(bets('KsQs')).toBeCloseTo(0.85, 1);
    expect(bets('6s3s')).toBeCloseTo(0.29, 1);
    expect(bets('AsQs')).toBe(0);
  });

  it('defends more hands against a smaller bet', () => {
    const facing = (bet) => mixOf('gto-lite', `${RIVER}, bet ${bet}`, 'AsJs', { board });
    expect([facing(40), facing(240)]).toEqual([{ call: 1 }, { fold: 1 }]);
  });
});

describe('short-stack-nash', () => {
  it('moves all-in or folds when it or its opponent is short, and makes ordinary raises when deep', () => {
    const opening = (stacks, holeCards) =>
      policyNamed('short-stack-nash').decide(
        tableWith(stacks, { holeCards }).turnView(),
        Seed.from('').stream(),
      );
    expect(opening([200, 1000], 'As2d')).toEqual({ action: 'raise', amount: 200 });
    expect(opening([1000, 200], 'As2d')).toEqual({ action: 'raise', amount: 1000 });
    expect(opening([200, 1000], '7s2d')).toEqual({ action: 'fold' });
    expect(opening([1000, 1000], 'AsAd')).toEqual({ action: 'raise', amount: 60 });
  });
});
