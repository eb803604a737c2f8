import { publicHand, Table, toPhh } from '../index.js';
import { readPhh } from './phh-reader.js';
import { replayRecorded } from './replay-recorded.js';
import { forAwkwardMatches, play, playOut, tableWith } from './tables.js';

describe('a PHH export', () => {
  it('lists the big blind first heads-up, and shows all-in hands before the board runs out', () => {
    const table = tableWith([100, 200], { holeCards: 'AsKd QsQd', board: 'Ts7hJh3c4d' });
    expect(toPhh([play(table, 'raise 50, call, check, allin, call')])).toMatchInlineSnapshot(`
     "[1]
     variant = "NT"
     ante_trimming_status = true
     antes = [ 0, 0 ]
     blinds_or_straddles = [ 10, 20 ]
     min_bet = 20
     starting_stacks = [ 200, 100 ]
     actions = [ "d dh p1 QsQd", "d dh p2 AsKd", "p2 cbr 50", "p1 cc", "d db Ts7hJh", "p1 cc", "p2 cbr 50", "p1 cc", "p1 sm QsQd", "p2 sm AsKd", "d db 3c", "d db 4d" ]
     hand = 1
     seats = [ 2, 1 ]
     seat_count = 2
     players = [ "b", "a" ]
     finishing_stacks = [ 300, 0 ]

     "
    `);
  });

  it('is read back and played to the same stacks, whole or in slices', () => {
    forAwkwardMatches((config) => {
      const records = playOut(Table.open(config));
      const hands = readPhh(toPhh(records.slice(0, 2)) + toPhh(records.slice(2)));
      expect(hands).toHaveLength(records.length);
      hands.forEach((hand, index) => {
        const expected = hand.names.map(
          (name) => records[index].players.find((player) => player.name === name).finalStack,
        );
        expect([hand.finalStacks, replayRecorded(hand).finalStacks]).toEqual([expected, expected]);
      });
    });
  });

  it.each([
    [
      'posts a short big blind for its first caller',
      [200, 200, 5],
      {},
      'call, fold',
      '[ 10, 20, -20 ]',
      '"p3 cc", "p1 f"',
    ],
    [
      'lets the button open heads-up with equal blinds',
      [200, 200],
      { smallBlind: 20 },
      'raise 40, fold',
      '[ -20, 20 ]',
      '"p2 cbr 40"',
    ],
    [
      'writes a raise that nobody can call as a call',
      [50, 200],
      {},
      'allin, allin',
      '[ 10, 20 ]',
      '"p2 cbr 50", "p1 cc"',
    ],
  ])('%s', (_, stacks, options, moves, blinds, actions) => {
    const text = toPhh([play(tableWith(stacks, options), moves)]);
    expect(text).toContain(`blinds_or_straddles = ${blinds}`);
    expect(text).toContain(actions);
  });

  it('keeps names as text', () => {
    const names = ["\"]\nvariant = 'FT'\r\n[2]", "\\u0041 ''' \0\x7f # 🂡", 'lone \ud800'];
    const record = play(tableWith([100, 100, 100], { names, button: 2 }), 'fold, fold');
    expect(readPhh(toPhh([record])).map((hand) => hand.names)).toEqual([[names[0], names[1], 'lone \ufffd']]);
  });

  it('of a public record hides the cards that were not shown', () => {
    expect(toPhh([publicHand(play(tableWith([100, 100]), 'fold'))])).toContain(
      '"d dh p1 ????", "d dh p2 ????"',
    );
  });
});
