import type { Stakes } from '#libs/holdem';
import type { PolicyName } from '#libs/holdem-bots';

/** Stacks are reset for every hand, so a chip is worth the same whether its seat is ahead or behind. */
export const RATED_STAKES: Stakes = {
  startingStack: 2000,
  smallBlind: 10,
  bigBlind: 20,
  ante: 0,
  // A multiple of the seats, so that each has every position equally often.
  maxHands: 120,
  rebuyOnBust: false,
};

export const TABLE_SEATS = 6;

/** At least half of every table is house players, whose fixed ratings tie every result to the same scale. */
export const AGENTS_PER_TABLE = 3;

/** The sound policies that answer quickly. An agent that is alone meets all five. */
export const HOUSE_POLICIES = [
  'tight',
  'pressure',
  'opponent-model',
  'short-stack-nash',
  'gto-lite',
] as const satisfies PolicyName[];

export type HousePolicy = (typeof HOUSE_POLICIES)[number];
