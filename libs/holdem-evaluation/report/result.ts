import type { ComparisonResult } from '#libs/game';
import { type Estimate, estimateOf, mergeMoments, varianceOf } from '#libs/statistics';
import { handCount, hasField, type Plan, seatCount } from '../plan.js';
import type { Tally } from '../score/tally.js';
import { figuresOf, inBbPer100 } from './figures.js';

/** With fewer, the rare large pot that would turn the result has probably not been seen. */
export const FEWEST_DIFFERING_DEALS = 30;

/** A true difference of this many standard errors gets a verdict four times in five. */
const DETECTABLE = 2.8;

export interface Result extends ComparisonResult {
  readonly bbPer100: number;
  readonly hands: number;
  readonly varianceReduction: number | null;
  readonly rawBbPer100: number;
  readonly differingDeals: number;
  readonly dealsToSettle: number | null;
}

export function resultOf(plan: Plan, tallies: readonly Tally[]): Result {
  const estimate = estimateOf(tallies.map(({ deals, adjusted }) => ({ count: deals, moments: adjusted })));
  const differingDeals = tallies.reduce((sum, { adjusted }) => sum + adjusted.differingDeals, 0);
  const isSettled = differingDeals >= FEWEST_DIFFERING_DEALS && Math.abs(estimate.mean) > estimate.margin;
  const direction = estimate.mean > 0 ? 'better' : 'worse';
  const ours = estimate.standardError ** 2;
  return {
    score: inBbPer100(estimate.mean),
    ...figuresOf(estimate),
    verdict: isSettled ? direction : 'inconclusive',
    hands: handCount(plan),
    varianceReduction: ours > 0 ? Math.round((100 * plainVariance(plan, tallies)) / ours) / 100 : null,
    rawBbPer100: inBbPer100(mergeMoments(tallies.map(({ raw }) => raw)).sum / plan.size),
    differingDeals,
    dealsToSettle: isSettled ? null : dealsToSettle(plan.size, differingDeals, estimate),
  };
}

/** Of the same figure, had as many hands been dealt independently and scored in chips. */
function plainVariance(plan: Plan, tallies: readonly Tally[]): number {
  const hands = plan.size * seatCount(plan);
  const ofMean = (side: 'candidateHands' | 'baselineHands') =>
    varianceOf(mergeMoments(tallies.map((tally) => tally[side])), hands) / hands;
  return ofMean('candidateHands') + (hasField(plan) ? ofMean('baselineHands') : 0);
}

function dealsToSettle(
  deals: number,
  differingDeals: number,
  { mean, standardError }: Estimate,
): number | null {
  if (inBbPer100(mean) === 0) return null;
  const times = Math.max(
    2,
    ((DETECTABLE * standardError) / mean) ** 2,
    (2 * FEWEST_DIFFERING_DEALS) / differingDeals,
  );
  return Number((deals * times).toPrecision(2));
}
