import { STARTING_HANDS } from '../starting-hands.js';
import type { Matchups } from './matchups.js';

/** How often each starting hand is played, from 0 to 1. */
export type Range = Float64Array;

export interface Equilibrium {
  readonly push: Range;
  /** By the number of players behind the caller: the big blind first. */
  readonly calls: readonly Range[];
}

/** In big blinds, for a player with so many behind. */
const blindOf = (behind: number) => [1, 0.5][behind] ?? 0;
const BLINDS = 1.5;

/**
 * The first player in pushes `depth` big blinds or folds, and each of the `behind` others calls or folds.
 * Heads-up that is the whole game. With more players it leaves out a second caller.
 *
 * Fictitious play: each round, every player's range moves toward its best reply to the others, by a shrinking step.
 */
export function solvePushFold(
  matchups: Matchups,
  depth: number,
  behind: number,
  rounds: number,
): Equilibrium {
  const newRange = () => new Float64Array(STARTING_HANDS).fill(0.5);
  const push = newRange();
  const calls = Array.from({ length: behind }, newRange);
  const pots = calls.map((_, caller) => 2 * depth + BLINDS - blindOf(caller) - blindOf(behind));

  // Both gains are relative to folding, so a player's own blind counts as already spent.
  const pushGain = (hand: number) => {
    let uncalled = 1;
    let gain = 0;
    for (let caller = behind - 1; caller >= 0; caller--) {
      const { chance, equity } = against(matchups, hand, calls[caller]!);
      gain += uncalled * chance * (equity * pots[caller]! - depth + blindOf(behind));
      uncalled *= 1 - chance;
    }
    return gain + uncalled * BLINDS;
  };

  for (let round = 1; round <= rounds; round++) {
    const step = 2 / (round + 1);
    for (let hand = 0; hand < STARTING_HANDS; hand++) moveToward(push, hand, pushGain(hand), step);
    for (let hand = 0; hand < STARTING_HANDS; hand++) {
      const { equity } = against(matchups, hand, push);
      calls.forEach((call, caller) =>
        moveToward(call, hand, equity * pots[caller]! - depth + blindOf(caller), step),
      );
    }
  }
  return { push, calls };
}

function moveToward(range: Range, hand: number, gain: number, step: number): void {
  range[hand]! += step * ((gain >= 0 ? 1 : 0) - range[hand]!);
}

/** Gives the chance that an opponent holds a hand of the range, and this hand's equity when it does. */
function against(matchups: Matchups, hand: number, range: Range): { chance: number; equity: number } {
  const row = hand * range.length;
  let chance = 0;
  let won = 0;
  for (let other = 0; other < range.length; other++) {
    const weight = matchups.chance[row + other]! * range[other]!;
    chance += weight;
    won += weight * matchups.equity[row + other]!;
  }
  return { chance, equity: chance > 0 ? won / chance : 0 };
}
