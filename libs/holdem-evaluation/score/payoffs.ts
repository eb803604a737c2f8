/** By the winner's grade, then the loser's: the big blinds that go on to change hands beside a pot of one big blind. */
export type Payoffs = readonly (readonly number[])[];

/** By grade, how readily an ordinary player puts more chips in. The last is for a draw. */
const APPETITES = [0, 0.05, 0.15, 0.3, 0.5, 0.65, 0.8, 0.9, 1, 1.1, 0.4];

/**
 * For the flop, the turn and the river: least squares over 120,000 deals between the strong policies, on seeds that no
 * benchmark uses. Any values are unbiased. `always` is negative because a weak hand often folds what it would have won.
 */
const WEIGHTS = [
  { always: -0.9, winner: 1.16, loser: -2.01, both: 15.37 },
  { always: -0.43, winner: 0.93, loser: -3.24, both: 13.52 },
  { always: -0.38, winner: 0.54, loser: 0.11, both: 7.98 },
];

/** From the flop on. `most` is the largest of a street's payoffs. */
export const STREET_PAYOFFS = WEIGHTS.map(({ always, winner, loser, both }) => {
  const payoffs: Payoffs = APPETITES.map((winning) =>
    APPETITES.map((losing) => always + winner * winning + loser * losing + both * winning * losing),
  );
  return { payoffs, most: Math.max(...payoffs.flat()) };
});
