import { MAX_CHIPS, MAX_HANDS, MAX_PLAYERS, Table } from '../index.js';
import { configFor, play, playOut, tableWith } from './tables.js';

const board = 'Kh9s4c3dJh';

describe('a match', () => {
  it('moves the button each hand and ends at maxHands', () => {
    const table = Table.open(configFor(3, { maxHands: 4 }));
    const buttons = [1, 2, 3, 4].map(() => play(table, 'fold, fold').button);
    expect(buttons).toEqual([0, 1, 2, 0]);
    expect(table).toMatchObject({ status: 'finished', handsPlayed: 4, toAct: null });
  });

  it('deals a busted seat neither cards, blinds nor the button', () => {
    const table = tableWith([500, 20, 500, 500], { holeCards: 'AsAd 7c2d QsQd', board });
    play(table, 'fold, fold, call');
    expect(table.seatView(1)).toMatchObject({ handNumber: 2, button: 2, toAct: 2 });
    expect(table.seatView(1).players[1].status).toBe('out');
    expect(play(table, 'fold, fold').players[1].holeCards).toBeNull();
  });

  it('gives nobody the big blind twice when it comes down to two', () => {
    const table = tableWith([20, 500, 500], { holeCards: '7c2d QsQd AsAd', board });
    play(table, 'call, fold');
    expect(table.seatView(0).button).toBe(2);
  });

  it('with maxHands 0 plays until one player has all the chips', () => {
    const table = Table.open(configFor(4, { maxHands: 0 }));
    playOut(table);
    expect(
      table
        .standings()
        .map(({ stack }) => stack)
        .sort(),
    ).toEqual([0, 0, 0, 4000]);
  });

  it('with maxHands 0 still stops at the limit', () => {
    const config = configFor(2, { maxHands: 0 });
    const snapshot = Table.open(config).snapshot();
    const table = Table.restore(config, { ...snapshot, hand: snapshot.hand.with(0, MAX_HANDS) });
    play(table, 'fold');
    expect(table).toMatchObject({ status: 'finished', handsPlayed: MAX_HANDS });
  });

  it('rebuys a busted player before the next hand, and not after the last', () => {
    const standingAfterBust = (maxHands) => {
      const table = tableWith([300, 200], { rebuyOnBust: true, maxHands, holeCards: 'AsAd 7c2d', board });
      play(table, 'allin, call');
      return table.standings()[1];
    };
    expect(standingAfterBust(2)).toEqual({ seat: 1, name: 'b', stack: 1000, net: -200, buyIns: 1200 });
    expect(standingAfterBust(1)).toEqual({ seat: 1, name: 'b', stack: 0, net: -200, buyIns: 200 });
  });

  it('with resetStacks starts each hand afresh and keeps the score', () => {
    const table = Table.open(configFor(2, { resetStacks: true }));
    play(table, 'raise 100, call, fold');
    expect(table.standings()).toMatchObject([
      { stack: 1000, net: 100 },
      { stack: 1000, net: -100 },
    ]);
  });

  it('raises the blinds and the ante without compounding their rounding', () => {
    const stakes = { smallBlind: 1, bigBlind: 2, ante: 1, blindIncrease: { everyHands: 2, factor: 1.3 } };
    const table = Table.open(configFor(2, stakes));
    const levels = Array.from({ length: 8 }, () => Object.values(play(table, 'fold').blinds).join('/'));
    expect(levels).toEqual(['1/2/1', '1/2/1', '1/3/1', '1/3/1', '2/3/2', '2/3/2', '2/4/2', '2/4/2']);
  });

  it('keeps every number a safe integer under the steepest blinds and the largest stacks', () => {
    const blindIncrease = { everyHands: 1, factor: Number.MAX_VALUE };
    const table = Table.open(
      configFor(9, { startingStack: MAX_CHIPS, ante: 3, rebuyOnBust: true, blindIncrease }),
    );
    const numbers = JSON.stringify([playOut(table), table.standings()]).match(/(?<=:)-?\d[\d.e+]*/g);
    expect(numbers.map(Number).filter((value) => !Number.isSafeInteger(value))).toEqual([]);
    expect(table.standings().reduce((sum, { net }) => sum + net, 0)).toBe(0);
    expect(MAX_CHIPS * (MAX_PLAYERS + (MAX_PLAYERS - 1) * MAX_HANDS)).toBeLessThan(Number.MAX_SAFE_INTEGER);
  });
});
