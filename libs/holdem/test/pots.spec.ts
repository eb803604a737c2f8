import { finalStacks, play, tableWith } from './tables.js';

const board = 'Kh9s4c3dJh';
const royalBoard = 'AsKsQsJsTs';

describe('pots', () => {
  it('an uncalled bet goes back and is no part of the pot', () => {
    const record = play(tableWith([500, 500, 500]), 'raise 300, fold, fold');
    expect(record.uncalled).toEqual({ seat: 0, amount: 280 });
    expect(record.pots).toEqual([{ amount: 50, eligible: [0], winners: [0] }]);
    expect(finalStacks(record)).toEqual([530, 490, 480]);
  });

  it('an all-in player wins from each opponent only what it put in', () => {
    const record = play(
      tableWith([50, 200, 500], { holeCards: 'AsAd QsQd 7c2d', board }),
      'allin, allin, call',
    );
    expect(record.pots).toEqual([
      { amount: 150, eligible: [1, 2, 0], winners: [0] },
      { amount: 300, eligible: [1, 2], winners: [1] },
    ]);
    expect(finalStacks(record)).toEqual([150, 300, 300]);
  });

  it('a player all-in on part of the ante wins that part from each', () => {
    const table = tableWith([2, 500, 500], { ante: 5, holeCards: 'AsAd QsQd 7c2d', board });
    expect(finalStacks(play(table, 'fold'))).toEqual([6, 485, 511]);
  });

  it('odd chips go one each, clockwise from the button', () => {
    const table = tableWith([20, 500, 20, 20], { smallBlind: 5, board: royalBoard });
    expect(finalStacks(play(table, 'call, call, fold'))).toEqual([21, 495, 22, 22]);
  });

  it('each side pot is split by itself, with its own odd chip', () => {
    const table = tableWith([100, 100, 21, 30], { button: 3, holeCards: 'AsQd AdQs 7c2d 8c2h', board });
    const record = play(table, 'allin, allin, allin, call');
    expect(record.pots.map(({ amount }) => amount)).toEqual([84, 27, 140]);
    expect(finalStacks(record)).toEqual([126, 125, 0, 0]);
  });
});
