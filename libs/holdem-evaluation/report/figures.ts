import type { Estimate } from '#libs/statistics';

export const inBbPer100 = (perHand: number): number => Math.round(perHand * 10_000) / 100 + 0;

/** `estimate` is in big blinds a hand. */
export function figuresOf({ mean, margin }: Estimate): { bbPer100: number; ci95: [number, number] } {
  return { bbPer100: inBbPer100(mean), ci95: [inBbPer100(mean - margin), inBbPer100(mean + margin)] };
}
