import { rulesOf } from '../rules.js';
import { play, refusalOf, tableWith } from './tables.js';

const raiseOption = (table) => table.legalActions().find((legal) => 'min' in legal);

describe('raising', () => {
  it('a raise is at least the last full raise', () => {
    const table = tableWith([1000, 1000, 1000]);
    play(table, 'raise 70');
    expect(raiseOption(table)).toEqual({ action: 'raise', min: 120, max: 1000 });
  });

  it('the smallest bet is the big blind again on each street', () => {
    const table = tableWith([1000, 1000]);
    play(table, 'raise 300, call');
    expect(raiseOption(table)).toEqual({ action: 'bet', min: 20, max: 700 });
  });

  it("a raise is not capped by the opponent's stack", () => {
    expect(raiseOption(tableWith([1000, 30]))).toEqual({ action: 'raise', min: 40, max: 1000 });
  });

  it('an all-in for less leaves the size of a full raise as it was', () => {
    const table = tableWith([1000, 130, 1000]);
    play(table, 'raise 100, allin');
    expect(raiseOption(table).min).toBe(210);
  });

  it('an all-in for less does not reopen the betting', () => {
    const table = tableWith([1000, 130, 1000]);
    play(table, 'raise 100, allin, call');
    expect(table.legalActions()).toEqual([{ action: 'fold' }, { action: 'call', amount: 30 }]);
    expect(refusalOf(table, 'raise', 400)).toBe('raise_not_open');
    expect(refusalOf(table, 'allin')).toBe('raise_not_open');
  });

  it('short all-ins that add up to a full raise reopen it, but only for those who face it all', () => {
    const table = tableWith([1000, 140, 1000, 180, 1000], { button: 2 });
    play(table, 'raise 100, allin, call, allin, call');
    expect(raiseOption(table).min).toBe(260);
    play(table, 'call');
    expect(table.toAct).toBe(2);
    expect(raiseOption(table)).toBeUndefined();
  });

  it('a player who checked cannot raise an all-in bet below the big blind', () => {
    const table = tableWith([1000, 1000, 25]);
    play(table, 'call, call, check, check, allin, call');
    expect(raiseOption(table)).toBeUndefined();
  });

  it('only all-in is left after the most raises that a hand allows', () => {
    const table = tableWith([1e9, 1e9]);
    for (let raise = 0; raise < rulesOf(1).maxRaisesPerHand; raise++)
      play(table, `raise ${raiseOption(table).min}`);
    expect(raiseOption(table)).toEqual({ action: 'raise', min: 1e9, max: 1e9 });
  });
});
