import { bigBlindSeat, countWithChips, nextWithChips, type Opening } from '../hand/blinds.js';

/**
 * The button moves to the next seat with chips. Heads-up it is the big blind that moves on, so that nobody
 * posts it twice running when a table comes down to two.
 */
export function nextButton(previous: Opening, stacks: readonly number[]): number {
  const headsUp = countWithChips(stacks) === 2;
  return nextWithChips(stacks, headsUp ? nextWithChips(stacks, bigBlindSeat(previous)) : previous.button);
}
