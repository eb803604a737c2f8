import { mergeMoments, type Moments, varianceOf } from './moments.js';

export const NORMAL_975 = 1.959964;

/** A mean over observations. */
export interface Estimate {
  readonly mean: number;
  readonly standardError: number;
  /** The degrees of freedom of Student's t. */
  readonly freedom: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

/** The observations of one round, which the same players' memories tie together. */
export interface Sample {
  readonly count: number;
  readonly moments: Moments;
}

export function estimateOf(rounds: readonly Sample[]): Estimate {
  const count = rounds.reduce((sum, round) => sum + round.count, 0);
  const total = mergeMoments(rounds.map(({ moments }) => moments));
  const mean = total.sum / count;
  const variance = varianceOf(total, count);
  if (variance === 0) return { mean, standardError: 0, freedom: Infinity, margin: 0 };

  const withSpread = (perObservation: number, freedom: number) => {
    const standardError = Math.sqrt(perObservation / count);
    return { mean, standardError, freedom, margin: studentQuantile(freedom) * standardError };
  };
  // If rounds differ by more than chance, each whole round counts as one observation.
  const freedom = rounds.length - 1;
  const betweenRounds = rounds.reduce(
    (sum, { count, moments }) => sum + count * (moments.sum / count - mean) ** 2,
    0,
  );
  if (freedom > 0 && betweenRounds / variance > rareChiSquare(freedom))
    return withSpread(betweenRounds / freedom, freedom);

  // Satterthwaite's correction: if a few observations carry most of the variance, the degrees of freedom are as few.
  const concentration = total.fourthPowers / total.squares ** 2;
  return withSpread(variance, Math.min(count - 1, 2 / concentration));
}

/** The chi-square value that chance exceeds once in a thousand times, by Wilson and Hilferty's approximation. */
function rareChiSquare(freedom: number): number {
  const spread = 2 / (9 * freedom);
  return freedom * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3;
}

/**
 * The point of Student's t that has the same tail as `z` has in the normal distribution. Below two degrees of freedom
 * it is that of one. From there up it is Fisher's expansion, which at 95% is within 1%.
 */
export function studentQuantile(freedom: number, z = NORMAL_975): number {
  if (freedom < 2) return 1 / Math.tan(Math.PI * normalTail(z));
  const square = z * z;
  const polynomial = (...terms: number[]) => z * terms.reduce((sum, term) => sum * square + term);
  const terms = [
    polynomial(79, 776, 1482, -1920, -945) / 92_160,
    polynomial(3, 19, 17, -15) / 384,
    polynomial(5, 16, 3) / 96,
    polynomial(1, 1) / 4,
  ];
  return terms.reduce((rest, term) => (rest + term) / freedom, 0) + z;
}

/** The normal distribution's upper tail for a positive `z`, to seven places (Abramowitz and Stegun, 26.2.17). */
function normalTail(z: number): number {
  const t = 1 / (1 + 0.2316419 * z);
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (sum, term) => (sum + term) * t,
    0,
  );
  return (series * Math.exp(-(z * z) / 2)) / Math.sqrt(2 * Math.PI);
}
