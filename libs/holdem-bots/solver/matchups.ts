import { DECK, equitiesBetween, equityAgainstRandom, type Holding } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { HOLDINGS_BY_HAND, STARTING_HANDS } from '../starting-hands.js';

/** Both are indexed by `hand * STARTING_HANDS + other`. */
export interface Matchups {
  /** How likely an opponent is to hold `other`, given the cards that `hand` takes out of the deck. */
  readonly chance: Float64Array;
  readonly equity: Float64Array;
}

const OTHER_HOLDINGS = (50 * 49) / 2;

const cardsOf = (holding: Holding) => holding.map((code) => DECK[code]!);

/** Deals about `boards` boards for each pair of starting hands, spread evenly over the ways their suits can meet. */
export function sampleMatchups(boards: number, random: Random): Matchups {
  const chance = new Float64Array(STARTING_HANDS ** 2);
  const equity = new Float64Array(STARTING_HANDS ** 2).fill(0.5);
  HOLDINGS_BY_HAND.forEach(([own], hand) => {
    HOLDINGS_BY_HAND.forEach((holdings, other) => {
      const possible = holdings.filter((holding) => !holding.some((code) => own!.includes(code)));
      chance[hand * STARTING_HANDS + other] = possible.length / OTHER_HOLDINGS;
      if (other <= hand) return;
      const sampling = { random, samples: Math.ceil(boards / possible.length) };
      const shares = possible.map(
        (holding) => equitiesBetween([own!, holding].map(cardsOf), [], sampling)[0]!,
      );
      const mean = shares.reduce((sum, share) => sum + share) / shares.length;
      equity[hand * STARTING_HANDS + other] = mean;
      equity[other * STARTING_HANDS + hand] = 1 - mean;
    });
  });
  return { chance, equity };
}

/** Starting hands from best to worst against two random hands, which values both high cards and drawing power. */
export function rankStartingHands(samples: number, random: Random): number[] {
  const equities = HOLDINGS_BY_HAND.map(([holding]) =>
    equityAgainstRandom(cardsOf(holding!), [], 2, random, samples),
  );
  return equities.map((_, hand) => hand).sort((a, b) => equities[b]! - equities[a]!);
}
