import { whyWon } from '../../../web/src/qualifier/replay/ending.js';

/** Each is a place, a cause and the health at the end of turn 1. */
function endingOf(...ends) {
  return whyWon({
    seats: ends.map((_, index) => ({ contestant: index + 1, label: ['Ann', 'Bob', 'Cy'][index] })),
    frames: [{}, { contestants: ends.map(([, , health]) => ({ health })) }],
    placings: ends.map(([place, cause], index) => ({
      contestant: index + 1,
      place,
      cause,
      eliminated_on_turn: cause && 1,
    })),
  });
}

test('the ending says what settled the win', () => {
  expect(endingOf()).toBeUndefined();
  expect(endingOf([1, null, 5], [2, 'zone', 0])).toBe('Ann (no. 1) wins as the last one standing.');
  expect(endingOf([1, 'zone', 0], [2, 'combat', -2], [3, 'forfeit', 9])).toBe(
    'The last 3 fell on turn 1. Ann (no. 1) wins with the most health: 0, against −2.',
  );
  expect(endingOf([1, 'zone', -1], [1, 'zone', -1])).toBe(
    'The last 2 fell on turn 1. Ann (no. 1) and Bob (no. 2) share the win, with −1 health each.',
  );
  expect(endingOf([1, 'zone', -1], [2, 'forfeit', 9])).toBe(
    'The last 2 fell on turn 1. Ann (no. 1) wins, since a forfeit is placed lower.',
  );
});
