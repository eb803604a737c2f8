import { finalStacks, play, tableWith } from './tables.js';

const bets = (table) => table.seatView(0).players.map(({ bet }) => bet);

describe('blinds and antes', () => {
  it('are posted left of the button, and the next seat acts first', () => {
    const table = tableWith([500, 500, 500, 500], { button: 2 });
    expect(bets(table)).toEqual([20, 0, 0, 10]);
    expect(table.toAct).toBe(1);
  });

  it('heads-up, the button posts the small blind, acts first before the flop and last after it', () => {
    const table = tableWith([500, 500], { button: 1 });
    expect(bets(table)).toEqual([20, 10]);
    expect(table.toAct).toBe(1);
    play(table, 'call, check');
    expect(table.seatView(0)).toMatchObject({ street: 'flop', toAct: 0 });
  });

  it('the button still acts first heads-up when the blinds are equal', () => {
    const table = tableWith([500, 500], { smallBlind: 20 });
    expect(table.toAct).toBe(0);
    expect(table.legalActions()[0]).toEqual({ action: 'check' });
  });

  it('the big blind may raise when the others only call', () => {
    const table = tableWith([500, 500, 500]);
    play(table, 'call, call');
    expect(table.legalActions()).toContainEqual({ action: 'raise', min: 40, max: 500 });
  });

  it('an ante is paid first and does not count toward the bet', () => {
    const { players, pot } = tableWith([500, 500, 12], { ante: 5 }).seatView(0);
    expect(players[2]).toMatchObject({ bet: 7, committed: 12, status: 'allin' });
    expect(pot).toBe(32);
  });

  it('the full big blind must be called when it was posted short', () => {
    expect(tableWith([500, 500, 3]).legalActions()).toContainEqual({ action: 'call', amount: 20 });
  });

  it('the last player with chips need only match the highest bet', () => {
    const table = tableWith([500, 14]);
    expect(table.legalActions()).toEqual([{ action: 'fold' }, { action: 'call', amount: 4 }]);
  });

  it('nobody is asked when the blinds leave nothing to decide', () => {
    const table = tableWith([500, 6], { holeCards: '7c2d AsAd', board: 'Kh9s4c3dJh' });
    expect(table.toAct).toBeNull();
    expect(finalStacks(table.settleForcedHand())).toEqual([494, 12]);
  });

  it('a hand with a decision left cannot be settled', () => {
    expect(() => tableWith([500, 500]).settleForcedHand()).toThrow('No hand is waiting');
  });
});
