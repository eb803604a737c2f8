import { DECK, type Holding, rankOf, RANKS, suitOf } from '#libs/holdem';

/** Holdings that differ only by suit are one starting hand. */
export const STARTING_HANDS = RANKS.length ** 2;

/** A cell of the usual 13 by 13 chart, row by row from aces down, with suited hands right of the pairs. */
export function startingHandOf([first, second]: Holding): number {
  const high = RANKS.length - 1 - Math.max(rankOf(first), rankOf(second));
  const low = RANKS.length - 1 - Math.min(rankOf(first), rankOf(second));
  return suitOf(first) === suitOf(second) ? high * RANKS.length + low : low * RANKS.length + high;
}

/** All 1,326. */
export const HOLDINGS: readonly Holding[] = DECK.flatMap((_, first) =>
  DECK.slice(0, first).map((_, second) => [first, second] as const),
);

export const HOLDINGS_BY_HAND: readonly (readonly Holding[])[] = Array.from(
  { length: STARTING_HANDS },
  (_, hand) => HOLDINGS.filter((holding) => startingHandOf(holding) === hand),
);
