import { type Estimate, estimateOf, NORMAL_975 } from './estimate.js';
import { momentsOf } from './moments.js';

/** The least and the most that one observation can score. */
export type Bounds = readonly [number, number];

type Values = readonly number[] | Float64Array;

export function meanOf(values: Values): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

/**
 * One player's mean score. `roundLength` is how many observations a player's memory ties together. Where each is a
 * win or a loss, or all are the same, the interval is Wilson's, whose middle lies a little nearer to a half than the mean does.
 */
export function estimateScore(scores: Values, bounds: Bounds | undefined, roundLength: number): Estimate {
  if (!bounds || !(allAmong(scores, bounds) || allAlike(scores)))
    return estimateOfRounds(scores, roundLength);
  const [least, span, count] = [bounds[0], bounds[1] - bounds[0], scores.length];
  const share = (meanOf(scores) - least) / span;
  const extra = NORMAL_975 ** 2;
  const standardError = (span * Math.sqrt(count * share * (1 - share) + extra / 4)) / (count + extra);
  const mean = least + (span * (count * share + extra / 2)) / (count + extra);
  return { mean, standardError, freedom: Infinity, margin: NORMAL_975 * standardError };
}

/**
 * The mean of the differences between two players' scores. Where each score is a win or a loss, or all the differences
 * are the same, one made-up observation is added for each side (Bonett and Price), so that a few that agree do not
 * give an interval of no width.
 */
export function estimateLead(differences: Values, bounds: Bounds | undefined, roundLength: number): Estimate {
  const span = bounds && bounds[1] - bounds[0];
  if (!span || !(allAmong(differences, [-span, 0, span]) || allAlike(differences)))
    return estimateOfRounds(differences, roundLength);
  const { sum, squares } = momentsOf([...differences, -span, span]);
  const count = differences.length + 2;
  const standardError = Math.sqrt((squares / count - (sum / count) ** 2) / count);
  return { mean: sum / count, standardError, freedom: Infinity, margin: NORMAL_975 * standardError };
}

function allAmong(values: Values, allowed: readonly number[]): boolean {
  for (const value of values) if (!allowed.includes(value)) return false;
  return true;
}

/** Differences of shares, such as 4/7 - 1/7 and 5/7 - 2/7, are alike only to within rounding. */
const allAlike = (values: Values) => values.every((value) => Math.abs(value - values[0]!) < 1e-9);

function estimateOfRounds(values: Values, roundLength: number): Estimate {
  const length = roundLength > 1 ? roundLength : values.length;
  const rounds = Array.from({ length: Math.ceil(values.length / length) }, (_, index) =>
    values.slice(index * length, (index + 1) * length),
  );
  return estimateOf(rounds.map((round) => ({ count: round.length, moments: momentsOf(round) })));
}
