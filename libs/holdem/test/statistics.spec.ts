import { countHand, emptyCounters, statisticsOf } from '../index.js';
import { play, tableWith } from './tables.js';

function countersAfter(moves, stacks = [500, 500, 500, 500], options = {}) {
  // Seat 0 acts first, seat 1 has the button, and seats 2 and 3 post the blinds.
  const table = tableWith(stacks, {
    button: 1,
    holeCards: 'AsAd KsKd QsQd 8c2d',
    board: 'Jh9s4c3d6h',
    ...options,
  });
  const counters = stacks.map(emptyCounters);
  countHand(play(table, moves), counters);
  return counters;
}

const bySeat = (statistic, ...hand) =>
  countersAfter(...hand)
    .map((counters) => statisticsOf(counters)[statistic])
    .map(({ count, chances }) => `${count}/${chances}`)
    .join(' ');

describe('statistics', () => {
  it('VPIP counts a hand once for any call or raise, and not for a blind or a check', () => {
    expect(bySeat('vpip', 'call, raise 60, fold, fold, call, fold')).toBe('1/1 1/1 0/1 0/1');
    expect(bySeat('vpip', 'fold, fold, call, check, fold')).toBe('0/1 0/1 1/1 0/1');
  });

  it('PFR counts a hand once for any raise', () => {
    expect(bySeat('pfr', 'raise 40, call, raise 100, fold, raise 300, fold, fold')).toBe('1/1 0/1 1/1 0/1');
  });

  it('a walk is no chance for the big blind to play', () => {
    expect(bySeat('vpip', 'fold, fold, fold')).toBe('0/1 0/1 0/1 0/0');
    expect(bySeat('pfr', 'fold, fold, fold')).toBe('0/1 0/1 0/1 0/0');
  });

  it('RFI has a chance only until someone enters the pot, and only with chips to raise', () => {
    expect(bySeat('rfi', 'fold, raise 60, fold, fold')).toBe('0/1 1/1 0/0 0/0');
    expect(bySeat('rfi', 'call, raise 60, fold, fold, fold')).toBe('0/1 0/0 0/0 0/0');
    expect(bySeat('rfi', 'fold, fold, fold', [15, 500, 500, 500])).toBe('0/0 0/1 0/1 0/0');
  });

  it('a 3-bet has a chance against exactly one raise', () => {
    expect(bySeat('threeBet', 'raise 60, call, raise 200, fold, fold, fold')).toBe('0/0 0/1 1/1 0/0');
  });

  it('a 3-bet has no chance where the seat cannot raise', () => {
    expect(bySeat('threeBet', 'raise 60, fold, fold, fold', [500, 60, 500, 500])).toBe('0/0 0/0 0/1 0/1');
    expect(bySeat('threeBet', 'allin, fold, fold, fold', [100, 500, 500, 500])).toBe('0/0 0/1 0/1 0/0');
  });

  it('fold to 3-bet is about the opener alone, and not about a 4-bet', () => {
    expect(bySeat('foldToThreeBet', 'raise 60, call, raise 200, fold, fold, fold')).toBe('1/1 0/0 0/0 0/0');
    expect(bySeat('foldToThreeBet', 'raise 60, raise 200, fold, fold, call, fold')).toBe('0/1 0/0 0/0 0/0');
    expect(bySeat('foldToThreeBet', 'raise 60, raise 200, allin, fold, fold, fold')).toBe('0/0 0/0 0/0 0/0');
  });

  it('AFq leaves out checks and all that came before the flop', () => {
    const moves = 'raise 40, call, fold, call, check, bet 20, raise 60, fold, call, check, bet 50, fold';
    expect(bySeat('afq', moves)).toBe('1/3 2/2 0/0 0/1');
  });

  const toShowdown = 'call, call, fold, check, check, allin, call, fold';

  it('flop reach counts those still in when it is dealt, all-in or not', () => {
    expect(bySeat('flopReach', toShowdown)).toBe('1/1 1/1 0/1 1/1');
    expect(bySeat('flopReach', 'allin, call, fold, fold')).toBe('1/1 1/1 0/1 0/1');
    expect(bySeat('flopReach', 'allin, fold, fold, fold')).toBe('0/1 0/1 0/1 0/1');
  });

  it('WTSD is showdowns over flops seen', () => {
    expect(bySeat('wtsd', toShowdown)).toBe('1/1 1/1 0/0 0/1');
  });

  it('W$SD counts a side pot as a win, and a returned bet as none', () => {
    expect(bySeat('wsd', 'allin, allin, allin, fold', [100, 120, 500, 500])).toBe('1/1 1/1 0/1 0/0');
  });

  it('W$WSF counts a pot won after the flop, with or without a showdown', () => {
    expect(bySeat('wwsf', toShowdown)).toBe('1/1 0/1 0/0 0/1');
    expect(bySeat('wwsf', 'call, fold, fold, check, bet 20, fold')).toBe('0/1 0/0 0/0 1/1');
  });

  it('results are counted in chips and in big blinds', () => {
    const results = countersAfter('raise 60, fold, fold, fold').map(({ netChips, netBigBlinds }) => [
      netChips,
      netBigBlinds,
    ]);
    expect(results).toEqual([
      [30, 1.5],
      [0, 0],
      [-10, -0.5],
      [-20, -1],
    ]);
  });

  it('a seat that was not dealt in plays no hand', () => {
    const table = tableWith([20, 500, 500], { holeCards: '7c2d QsQd AsAd', board: 'Jh9s4c3d6h' });
    const counters = [0, 1, 2].map(emptyCounters);
    countHand(play(table, 'call, fold'), counters);
    countHand(play(table, 'fold'), counters);
    expect(counters.map(({ hands }) => hands)).toEqual([1, 2, 2]);
  });

  it('a rate is null before the first chance', () => {
    const { vpip, wsd } = statisticsOf({ ...emptyCounters(), hands: 5, walks: 1, vpipHands: 1 });
    expect([vpip.rate, wsd.rate]).toEqual([0.25, null]);
  });
});
