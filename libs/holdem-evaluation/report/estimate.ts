import { mergeMoments, type Moments, varianceOf } from '../score/moments.js';

const NORMAL_975 = 1.959964;

/** A mean over deals, in big blinds a hand. */
export interface Estimate {
  readonly mean: number;
  readonly standardError: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

export interface BlockSample {
  readonly deals: number;
  readonly moments: Moments;
}

export function estimateOf(blocks: readonly BlockSample[]): Estimate {
  const deals = blocks.reduce((sum, block) => sum + block.deals, 0);
  const total = mergeMoments(blocks.map(({ moments }) => moments));
  const mean = total.sum / deals;
  const variance = varianceOf(total, deals);
  if (variance === 0) return { mean, standardError: 0, margin: 0 };

  const withSpread = (perDeal: number, freedom: number) => {
    const standardError = Math.sqrt(perDeal / deals);
    return { mean, standardError, margin: studentQuantile(freedom) * standardError };
  };
  // An agent's memory ties a block's deals together. If blocks differ by more than chance, they are the observations.
  const freedom = blocks.length - 1;
  const betweenBlocks = blocks.reduce(
    (sum, { deals, moments }) => sum + deals * (moments.sum / deals - mean) ** 2,
    0,
  );
  if (freedom > 0 && betweenBlocks / variance > rareChiSquare(freedom))
    return withSpread(betweenBlocks / freedom, freedom);

  // Satterthwaite: where a few deals carry the variance, it is known only as well as from a few observations.
  const concentration = total.fourthPowers / total.squares ** 2;
  return withSpread(variance, Math.min(deals - 1, 2 / concentration));
}

/** Passed by chance once in a thousand (Wilson and Hilferty). */
function rareChiSquare(freedom: number): number {
  const spread = 2 / (9 * freedom);
  return freedom * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3;
}

/** The 97.5% point of Student's t, by Fisher's expansion: within 1% from two degrees of freedom up. */
function studentQuantile(freedom: number): number {
  if (freedom < 2) return Math.tan(0.475 * Math.PI);
  return [1.5896, 2.5558, 2.8225, 2.3723].reduce((rest, term) => (rest + term) / freedom, 0) + NORMAL_975;
}

export const inBbPer100 = (perHand: number): number => Math.round(perHand * 10_000) / 100 + 0;

export function figuresOf({ mean, margin }: Estimate): { bbPer100: number; ci95: [number, number] } {
  return { bbPer100: inBbPer100(mean), ci95: [inBbPer100(mean - margin), inBbPer100(mean + margin)] };
}
