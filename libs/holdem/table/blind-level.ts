import type { Blinds } from '../hand/blinds.js';
import type { Stakes } from './config.js';

/** Where rising blinds stop: far above any starting stack, and a safe integer. */
const HIGHEST_BLIND = 1e15;

/**
 * How many times the first blinds the next hand's are. It is carried from hand to hand, because a product is
 * the same on every machine and a power need not be.
 */
export function growthAfter(handsPlayed: number, growth: number, { blindIncrease }: Stakes): number {
  if (!blindIncrease || handsPlayed % blindIncrease.everyHands !== 0) return growth;
  return Math.min(growth * blindIncrease.factor, HIGHEST_BLIND);
}

export function blindsAt(growth: number, { smallBlind, bigBlind, ante }: Stakes): Blinds {
  const grown = (chips: number) => Math.min(Math.round(chips * growth), HIGHEST_BLIND);
  return { small: grown(smallBlind), big: grown(bigBlind), ante: grown(ante) };
}
