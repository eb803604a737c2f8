import { type Street, STREETS } from '#libs/holdem';
import { type Plan, seatCount } from '../plan.js';
import { type Conduct, mergeConduct, type Side } from '../score/conduct.js';
import type { Part, Tally } from '../score/tally.js';
import { estimateOf, figuresOf } from './estimate.js';
import { type Result, resultOf } from './result.js';
import { type DifferentDeal, mostDifferentDeals, positionNames } from './shown-deals.js';

/** The part of the result that comes from hands in which the two sides first parted at some place. */
export interface Split {
  readonly bbPer100: number;
  readonly ci95: [number, number];
  readonly differingDeals: number;
}

export interface Report extends Readonly<Record<Side, Conduct>> {
  readonly byPosition: (Split & { readonly position: string })[];
  readonly byStreet: (Split & { readonly street: Street })[];
  readonly mostDifferent: DifferentDeal[];
}

export interface Outcome {
  readonly result: Result;
  readonly report: Report;
}

/** `tallies` are those of all the blocks, in order, which fixes even the rounding of the sums. */
export function outcomeOf(plan: Plan, tallies: readonly Tally[]): Outcome {
  const splitOf = (partOf: (tally: Tally) => Part): Split => ({
    ...figuresOf(estimateOf(tallies.map((tally) => ({ deals: tally.deals, moments: partOf(tally) })))),
    differingDeals: tallies.reduce((sum, tally) => sum + partOf(tally).differingDeals, 0),
  });
  const conductOf = (side: Side) => mergeConduct(tallies.map(({ conduct }) => conduct[side]));
  return {
    result: resultOf(plan, tallies),
    report: {
      byPosition: positionNames(seatCount(plan)).map((position, index) => ({
        position,
        ...splitOf(({ byPosition }) => byPosition[index]!),
      })),
      byStreet: STREETS.map((street, index) => ({ street, ...splitOf(({ byStreet }) => byStreet[index]!) })),
      candidate: conductOf('candidate'),
      baseline: conductOf('baseline'),
      field: conductOf('field'),
      mostDifferent: mostDifferentDeals(plan, tallies),
    },
  };
}
