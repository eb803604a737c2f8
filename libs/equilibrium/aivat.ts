import type { Worth } from './valuation.js';

/** The holdings that the known player may have, with the chance of each. */
export interface Range {
  readonly holdings: readonly number[];
  readonly chances: readonly number[];
}

/** The betting so far, between a player whose strategy is known and the player being scored. */
export interface Line {
  /** `dealt` is the moment after a street's cards, and `closed` the moment before the next street's. */
  readonly phase: 'dealt' | 'known' | 'scored' | 'closed' | 'over';
  readonly street: number;
  /**
   * To the scored player, with cards of this bucket. It must be exact once the hand is over, and have one `stake` for all
   * buckets when cards are dealt. Elsewhere any figures will do: poor ones cost precision, and never bias the score.
   */
  worth(bucket: number): Worth;
  /** At the known player's turn: where each of its choices leads, and how often it makes each with a bucket. */
  choices(): readonly Line[];
  chancesOfChoices(bucket: number): readonly number[];
}

/** One deal, as the scored player sees it. The known player's real cards play no part. */
export interface Cards {
  readonly holdings: readonly number[];
  ownBucket(street: number): number;
  /** Of one of the known player's holdings. Null if it has a card that the scored player has seen by that street. */
  bucketOf(street: number, holding: number): number | null;
  /** The mean of `figure` over the buckets that the street's cards might have given the scored player, or an unbiased estimate. */
  meanOverDeals(street: number, range: Range, figure: (bucket: number) => number): number;
  /** What the scored player wins on average over the cards to come, with these chips at stake against each holding. The same holds. */
  winnings(street: number, holdings: readonly number[], chips: readonly number[]): number;
}

export interface Estimated {
  readonly score: number;
  /** For each of the scored player's decisions: how the score's prospect changed from there to its next one, or to the end. */
  readonly gains: readonly number[];
}

/**
 * AIVAT (Burch, Schmid, Moravcik, Morrill and Bowling, 2018). The hand is scored against every holding with which the known
 * player would have played as it did. From that goes the luck of each deal and of each of its choices: the worth of what came,
 * less the mean worth of all that might have. Each of those averages zero, so the score's mean is that of the chips.
 * `lines` is the whole hand, from the first cards on.
 */
export function estimate(lines: readonly Line[], cards: Cards): Estimated {
  let range: Range = {
    holdings: cards.holdings,
    chances: cards.holdings.map(() => 1 / cards.holdings.length),
  };
  let luck = 0;
  const prospects: number[] = [];
  const winningsOn = (street: number, stake: number) =>
    stake === 0
      ? 0
      : cards.winnings(
          street,
          range.holdings,
          range.chances.map((chance) => chance * stake),
        );
  const valueOf = (line: Line) => {
    const { stake, rest } = line.worth(cards.ownBucket(line.street));
    return winningsOn(line.street, stake) + rest;
  };

  lines.forEach((line, index) => {
    const { phase, street } = line;
    if (phase === 'dealt') {
      // Before the first cards, neither player has an edge.
      if (street > 0) luck -= winningsOn(street - 1, line.worth(cards.ownBucket(street)).stake);
      luck -= cards.meanOverDeals(street, range, (bucket) => line.worth(bucket).rest);
      range = narrowed(
        range,
        range.holdings.map((holding) => Number(cards.bucketOf(street, holding) !== null)),
      );
      luck += valueOf(line);
    } else if (phase === 'known') {
      const next = lines[index + 1]!;
      const { mean, chancesOfNext } = weighChoices(line, next, range, cards);
      range = narrowed(range, chancesOfNext);
      luck += valueOf(next) - mean;
    } else if (phase !== 'closed') {
      prospects.push(valueOf(line) - luck);
    }
  });
  return {
    score: prospects.at(-1)!,
    gains: prospects.slice(1).map((prospect, index) => prospect - prospects[index]!),
  };
}

/** The mean worth of all that the known player might do here, and the chance that a holding does what it did. */
function weighChoices(line: Line, next: Line, { holdings, chances }: Range, cards: Cards) {
  const { street } = line;
  const choices = line.choices();
  const made = choices.indexOf(next);
  if (made < 0) throw new Error('The known player made a choice that its strategy does not have.');
  const worths = choices.map((choice) => choice.worth(cards.ownBucket(street)));

  const weigh = (bucket: number) => {
    const mix = line.chancesOfChoices(bucket);
    const weighed = { stake: 0, rest: 0, chanceOfNext: mix[made]! };
    for (let choice = 0; choice < mix.length; choice++) {
      weighed.stake += mix[choice]! * worths[choice]!.stake;
      weighed.rest += mix[choice]! * worths[choice]!.rest;
    }
    return weighed;
  };

  const byBucket = new Map<number, ReturnType<typeof weigh>>();
  const chips: number[] = [];
  const chancesOfNext: number[] = [];
  let rest = 0;
  for (let index = 0; index < holdings.length; index++) {
    const bucket = cards.bucketOf(street, holdings[index]!)!;
    let weighed = byBucket.get(bucket);
    if (!weighed) byBucket.set(bucket, (weighed = weigh(bucket)));
    rest += chances[index]! * weighed.rest;
    chips.push(chances[index]! * weighed.stake);
    chancesOfNext.push(weighed.chanceOfNext);
  }
  return { mean: cards.winnings(street, holdings, chips) + rest, chancesOfNext };
}

/** Bayes' rule. */
function narrowed(range: Range, likelihoods: readonly number[]): Range {
  const holdings: number[] = [];
  const weights: number[] = [];
  let total = 0;
  for (let index = 0; index < range.holdings.length; index++) {
    const weight = range.chances[index]! * likelihoods[index]!;
    if (weight === 0) continue;
    holdings.push(range.holdings[index]!);
    weights.push(weight);
    total += weight;
  }
  return { holdings, chances: weights.map((weight) => weight / total) };
}
