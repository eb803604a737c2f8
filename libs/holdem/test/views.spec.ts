import { play, tableWith } from './tables.js';

const cards = { holeCards: 'AsKd 7c2d QsQd', board: 'Ts7hJh3c4d' };
const shownCards = (table) => table.lastHand.players.map(({ holeCards }) => holeCards?.join('') ?? null);

describe('views', () => {
  it('the acting seat sees its cards, its choices and the public state', () => {
    const table = tableWith([1000, 1000], { button: 1, holeCards: '7c2d AsKd', board: cards.board });
    play(table, 'raise 60, call, bet 40');
    expect(table.seatView(1)).toStrictEqual({
      status: 'running',
      seat: 1,
      toAct: 1,
      handNumber: 1,
      street: 'flop',
      button: 1,
      blinds: { small: 10, big: 20, ante: 0 },
      board: ['Ts', '7h', 'Jh'],
      pot: 160,
      players: [
        { seat: 0, name: 'a', stack: 900, bet: 40, committed: 100, status: 'active' },
        { seat: 1, name: 'b', stack: 940, bet: 0, committed: 60, status: 'active' },
      ],
      holeCards: ['As', 'Kd'],
      legalActions: [
        { action: 'fold' },
        { action: 'call', amount: 40 },
        { action: 'raise', min: 80, max: 940 },
        { action: 'allin', amount: 940 },
      ],
      actions: [
        { seat: 1, street: 'preflop', action: 'raise', amount: 60 },
        { seat: 0, street: 'preflop', action: 'call', amount: 40 },
        { seat: 0, street: 'flop', action: 'bet', amount: 40 },
      ],
      lastHand: null,
    });
  });

  it('a waiting seat and a spectator see no hole cards and no choices', () => {
    const table = tableWith([500, 500, 500], cards);
    expect(JSON.stringify([table.seatView(1), table.spectatorView()])).not.toMatch(/holeCards|legalActions/);
  });

  it('a view stays as it was when play goes on', () => {
    const table = tableWith([500, 500, 500]);
    const view = table.turnView();
    const before = JSON.stringify(view);
    play(table, 'call, fold, check');
    expect(JSON.stringify(view)).toBe(before);
  });

  it('a showdown reveals the hands that reached it, losers too, and no folded hand', () => {
    const table = tableWith([500, 500, 500], cards);
    play(table, 'allin, fold, call');
    expect(shownCards(table)).toEqual(['AsKd', null, 'QsQd']);
    expect(table.lastHand.players.map(({ shown }) => shown)).toEqual(['high-card', null, 'pair']);
  });

  it('a hand won by folds reveals neither the winner nor the rest of the board', () => {
    const table = tableWith([500, 500, 500], cards);
    play(table, 'call, fold, check, bet 20, fold');
    expect(shownCards(table)).toEqual([null, null, null]);
    expect(table.lastHand.board).toEqual(['Ts', '7h', 'Jh']);
  });

  it('after the end, a seat sees the final stacks and the final hand', () => {
    const table = tableWith([500, 500], { maxHands: 1 });
    play(table, 'fold');
    expect(table.seatView(0)).toMatchObject({
      status: 'finished',
      toAct: null,
      pot: 0,
      players: [{ stack: 490 }, { stack: 510 }],
      lastHand: { handNumber: 1 },
    });
    expect(table.spectatorView()).toMatchObject({ status: 'finished', handsPlayed: 1, currentHand: null });
  });
});
