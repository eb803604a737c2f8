import { checkOrFold, Table } from '../index.js';
import { finalStacks, forAwkwardMatches, play, refusalOf, step, tableWith } from './tables.js';

describe('a move', () => {
  it('may fold when checking is free', () => {
    expect(finalStacks(play(tableWith([100, 100]), 'call, fold'))).toEqual([120, 80]);
  });

  it('may say bet for raise and raise for bet, and is recorded as what it was', () => {
    const { actions } = play(tableWith([100, 100]), 'bet 40, call, raise 20, allin, allin');
    expect(actions.map(({ action, amount }) => `${action} ${amount}`)).toEqual([
      'raise 40',
      'call 20',
      'bet 20',
      'raise 60',
      'call 40',
    ]);
  });

  it.each(['allin', 'raise 200'])(
    'may be %s when nobody can call more, and the excess comes back',
    (move) => {
      const table = tableWith([100, 1000], { holeCards: 'AsAd 7c2d', board: 'Kh9s4c3dJh' });
      expect(finalStacks(play(table, `allin, ${move}`))).toEqual([200, 900]);
    },
  );

  it.each([
    ['check', undefined, 'cannot_check'],
    ['raise', undefined, 'amount_required'],
    ['raise', 40.5, 'amount_required'],
    ['raise', NaN, 'amount_required'],
    ['raise', '40', 'amount_required'],
    ['raise', 39, 'amount_too_small'],
    ['raise', 101, 'amount_too_large'],
    ['muck', undefined, 'unknown_action'],
  ])('%s %s is refused as %s and changes nothing', (action, amount, code) => {
    const table = tableWith([100, 100]);
    const before = table.seatView(0);
    expect(refusalOf(table, action, amount)).toBe(code);
    expect(table.seatView(0)).toEqual(before);
  });

  it('cannot call nothing', () => {
    const table = tableWith([100, 100]);
    play(table, 'call');
    expect(refusalOf(table, 'call')).toBe('nothing_to_call');
  });

  it('is refused out of turn and after the end', () => {
    const table = tableWith([100, 100], { maxHands: 1 });
    expect(table.act(1, { action: 'fold' }).refusal.code).toBe('out_of_turn');
    play(table, 'fold');
    expect(table.act(0, { action: 'fold' }).refusal.code).toBe('match_over');
  });

  it('made for a silent seat checks if it can, and folds if not', () => {
    const table = tableWith([100, 100]);
    expect(checkOrFold(table.legalActions())).toEqual({ action: 'fold' });
    play(table, 'call');
    expect(checkOrFold(table.legalActions())).toEqual({ action: 'check' });
  });

  it('that is listed can be played, at either end of its range, and there is always a choice', () => {
    forAwkwardMatches((config) => {
      for (const table = Table.open(config); table.handsPlayed === 0; step(table)) {
        const moves = table
          .legalActions()
          .flatMap(({ action, min, max }) => [min, max].map((amount) => ({ action, amount })));
        const refused = moves.filter(
          (move) => !Table.restore(config, table.snapshot()).act(table.toAct, move).ok,
        );
        expect(refused).toEqual([]);
        expect(table.legalActions()).not.toHaveLength(1);
      }
    });
  });
});
