import { type Card, type CardCode, codeOf } from './card.js';

/** From weakest to strongest. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
] as const;

export type Category = (typeof CATEGORIES)[number];

/**
 * The better hand has the higher strength, and equal hands have the same. From the top, its bits hold the
 * category, the set of ranks that make the hand, and the set of kickers.
 */
export type Strength = number;

export const RANK_BITS = 13;
const RANK_SETS = 1 << RANK_BITS;
export const ALL_RANKS = RANK_SETS - 1;
const CATEGORY_SHIFT = 2 * RANK_BITS;
const FIVE_IN_A_ROW = 0b11111;

const baseOf = (category: Category) => CATEGORIES.indexOf(category) << CATEGORY_SHIFT;
const THREE_OF_A_KIND = baseOf('three-of-a-kind');
const FULL_HOUSE = baseOf('full-house');
const FOUR_OF_A_KIND = baseOf('four-of-a-kind');

function sizeOf(ranks: number): number {
  return ranks === 0 ? 0 : 1 + sizeOf(ranks & (ranks - 1));
}

function highest(ranks: number, count: number): number {
  return sizeOf(ranks) <= count ? ranks : highest(ranks & (ranks - 1), count);
}

/** From 1 for five-high to 10 for ace-high, or 0 without a straight. */
function straightHeight(ranks: number): number {
  const withLowAce = (ranks << 1) | (ranks >> (RANK_BITS - 1));
  let height = 10;
  while (height > 0 && ((withLowAce >> (height - 1)) & FIVE_IN_A_ROW) !== FIVE_IN_A_ROW) height--;
  return height;
}

// One entry for each set of ranks: small enough to stay in the processor's cache and to build at start-up.
const byRankSet = (valueOf: (ranks: number) => number) =>
  Int32Array.from({ length: RANK_SETS }, (_, ranks) => valueOf(ranks));

const TOP_ONE = byRankSet((ranks) => highest(ranks, 1));
const TOP_TWO = byRankSet((ranks) => highest(ranks, 2));
const TOP_THREE = byRankSet((ranks) => highest(ranks, 3));
const TOP_FIVE = byRankSet((ranks) => highest(ranks, 5));
const STRAIGHTS = byRankSet((ranks) => straightHeight(ranks) && baseOf('straight') | straightHeight(ranks));
const FLUSHES = byRankSet((ranks) => {
  if (sizeOf(ranks) < 5) return 0;
  const height = straightHeight(ranks);
  return height > 0 ? baseOf('straight-flush') | height : baseOf('flush') | TOP_FIVE[ranks]!;
});
const PAIR = baseOf('pair');
const TWO_PAIR = baseOf('two-pair');

/** A set of cards is two integers, each with the ranks of two suits. These tables give a card's bit in each integer. */
export const MINOR_BIT = Int32Array.from({ length: 52 }, (_, code) => (code & 2 ? 0 : bitOf(code)));
export const MAJOR_BIT = Int32Array.from({ length: 52 }, (_, code) => (code & 2 ? bitOf(code) : 0));

function bitOf(code: CardCode): number {
  return 1 << ((code >> 2) + (code & 1) * RANK_BITS);
}

/** The best five of up to seven cards: clubs and diamonds in `minor`, hearts and spades in `major`. */
export function strengthOfSet(minor: number, major: number): Strength {
  const clubs = minor & ALL_RANKS;
  const diamonds = minor >> RANK_BITS;
  const hearts = major & ALL_RANKS;
  const spades = major >> RANK_BITS;

  // Seven cards that hold a flush or a straight have too few left for a full house or four of a kind.
  const ranks = clubs | diamonds | hearts | spades;
  const flush = FLUSHES[clubs]! | FLUSHES[diamonds]! | FLUSHES[hearts]! | FLUSHES[spades]!;
  const run = flush || STRAIGHTS[ranks]!;
  if (run !== 0) return run;

  const twiceOrFourTimes = ranks ^ clubs ^ diamonds ^ hearts ^ spades;
  const thriceOrMore = ((clubs & diamonds) | (hearts & spades)) & ((clubs & hearts) | (diamonds & spades));
  if (thriceOrMore !== 0) return strengthWithTrips(ranks, twiceOrFourTimes, thriceOrMore);
  if (twiceOrFourTimes === 0) return TOP_FIVE[ranks]!;

  const pairs = TOP_TWO[twiceOrFourTimes]!;
  return (pairs & (pairs - 1)) === 0
    ? PAIR | (pairs << RANK_BITS) | TOP_THREE[ranks ^ pairs]!
    : TWO_PAIR | (pairs << RANK_BITS) | TOP_ONE[ranks ^ pairs]!;
}

function strengthWithTrips(ranks: number, twiceOrFourTimes: number, thriceOrMore: number): Strength {
  const quads = twiceOrFourTimes & thriceOrMore;
  if (quads !== 0) return FOUR_OF_A_KIND | (quads << RANK_BITS) | TOP_ONE[ranks ^ quads]!;
  const trips = TOP_ONE[thriceOrMore]!;
  const pairs = twiceOrFourTimes | (thriceOrMore ^ trips);
  return pairs !== 0
    ? FULL_HOUSE | (trips << RANK_BITS) | TOP_ONE[pairs]!
    : THREE_OF_A_KIND | (trips << RANK_BITS) | TOP_TWO[ranks ^ trips]!;
}

/** The strength of the best five of up to seven distinct cards. */
export function strengthOf(codes: readonly CardCode[]): Strength {
  let minor = 0;
  let major = 0;
  for (let index = 0; index < codes.length; index++) {
    minor |= MINOR_BIT[codes[index]!]!;
    major |= MAJOR_BIT[codes[index]!]!;
  }
  return strengthOfSet(minor, major);
}

export const categoryOf = (strength: Strength): Category => CATEGORIES[strength >> CATEGORY_SHIFT]!;

export interface HandRank {
  readonly category: Category;
  readonly strength: Strength;
}

/** Ranks up to seven distinct cards. Check cards from outside with `faultInCards` first. */
export function handRank(cards: readonly Card[]): HandRank {
  const strength = strengthOf(cards.map(codeOf));
  return { category: categoryOf(strength), strength };
}
