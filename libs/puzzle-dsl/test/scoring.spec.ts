import { scoreSolve } from '../index.js';

test.each([
  [0, 12, 100],
  [1, 12, 91],
  [12, 12, 0],
  [30, 12, 0],
  [0, 0, 100],
])('%i queries against a limit of %i earn %i efficiency points', (queriesUsed, queryLimit, points) => {
  expect(scoreSolve({ queriesUsed, queryLimit, firstSolve: false })).toEqual({
    efficiencyPoints: points,
    bonusPoints: 0,
    points,
  });
});

test('a first solve adds 50 points', () => {
  expect(scoreSolve({ queriesUsed: 6, queryLimit: 12, firstSolve: true })).toEqual({
    efficiencyPoints: 50,
    bonusPoints: 50,
    points: 100,
  });
});
