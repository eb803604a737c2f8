import { policyNamed } from '#libs/holdem-bots';
import { play, tableWith } from '../../holdem/test/tables.js';
import { playHands, worthOfNotes } from './contest.js';

const policy = policyNamed('opponent-model');

function notesOn(opponent, names = ['a', 'b'], notes = [], maxHands = 200) {
  Array.from(
    playHands(['opponent-model', opponent], { names, seed: 'notes', maxHands, resetStacks: true }, notes),
  );
  return JSON.parse(JSON.stringify(notes[0]));
}

describe('opponent-model', () => {
  it.each(['call', 'minraise'])('wins more from %s with notes than without', (opponent) => {
    const { mean, margin } = worthOfNotes(opponent, 1000, 'short');
    expect(mean).toBeGreaterThan(margin);
  });

  it('with stored notes steals from a player who folds, and from no other name', () => {
    const view = tableWith([1000, 1000], { holeCards: '3s2d' }).turnView();
    expect(policy.decide(view, null, notesOn('fold')).action).toBe('raise');
    expect(policy.decide(view, null, notesOn('fold', ['a', '__proto__'])).action).toBe('fold');
  });

  it('calls down a player who always bets with a hand that it folds to a stranger', () => {
    const table = tableWith([1000, 1000], { holeCards: 'Qs8d', board: 'Kd7h2c' });
    play(table, 'raise 60, call, bet 80');
    const reply = (notes) => policy.decide(table.turnView(), null, notes).action;
    expect([reply(undefined), reply(notesOn('minraise'))]).toEqual(['fold', 'call']);
  });

  it('keeps notes on the 64 opponents that it saw last', () => {
    const notes = [];
    for (let opponent = 0; opponent < 100; opponent++) notesOn('call', ['a', `rival ${opponent}`], notes, 2);
    expect(notes[0].opponents.map(({ name }) => name)).toEqual(
      Array.from({ length: 64 }, (_, index) => `rival ${36 + index}`),
    );
  });
});
