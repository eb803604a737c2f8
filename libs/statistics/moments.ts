/** Sums over observations. They add up across rounds, and an observation of zero need not be added at all. */
export interface Moments {
  sum: number;
  squares: number;
  fourthPowers: number;
}

/** A variance this small beside the mean square is rounding error. */
const ROUNDING = 1e-9;

export const noMoments = (): Moments => ({ sum: 0, squares: 0, fourthPowers: 0 });

export function observe(moments: Moments, value: number): void {
  const square = value * value;
  moments.sum += value;
  moments.squares += square;
  moments.fourthPowers += square * square;
}

export function mergeMoments(parts: readonly Moments[]): Moments {
  const total = noMoments();
  for (const part of parts) {
    total.sum += part.sum;
    total.squares += part.squares;
    total.fourthPowers += part.fourthPowers;
  }
  return total;
}

export function varianceOf({ sum, squares }: Moments, count: number): number {
  const spread = squares - (sum * sum) / count;
  return spread > ROUNDING * squares ? spread / (count - 1) : 0;
}

export function momentsOf(values: Iterable<number>): Moments {
  const moments = noMoments();
  for (const value of values) observe(moments, value);
  return moments;
}
