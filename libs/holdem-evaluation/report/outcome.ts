import { type Street, STREETS } from '#libs/holdem';
import { estimateOf } from '#libs/statistics';
import { type Plan, seatCount } from '../plan.js';
import type { Part, Tally } from '../score/tally.js';
import { figuresOf } from './figures.js';
import { type Leak, leaksOf } from './leaks.js';
import { type Result, resultOf } from './result.js';
import { type DifferentDeal, mostDifferentDeals, positionNames } from './shown-deals.js';

/** The part of the result that comes from hands in which the two sides first parted at some place. */
export interface Split {
  readonly bbPer100: number;
  readonly ci95: [number, number];
  readonly differingDeals: number;
}

export interface Report {
  readonly byPosition: (Split & { readonly position: string })[];
  readonly byStreet: (Split & { readonly street: Street })[];
  readonly mostDifferent: DifferentDeal[];
  /** Only where the candidate faced the reference. */
  readonly leaks?: Leak[];
}

export interface Outcome {
  readonly result: Result;
  readonly report: Report;
}

/** `tallies` are those of all the rounds, in order, which fixes even the rounding of the sums. */
export function outcomeOf(plan: Plan, tallies: readonly Tally[]): Outcome {
  const splitOf = (partOf: (tally: Tally) => Part): Split => ({
    ...figuresOf(estimateOf(tallies.map((tally) => ({ count: tally.deals, moments: partOf(tally) })))),
    differingDeals: tallies.reduce((sum, tally) => sum + partOf(tally).differingDeals, 0),
  });
  return {
    result: resultOf(plan, tallies),
    report: {
      byPosition: positionNames(seatCount(plan)).map((position, index) => ({
        position,
        ...splitOf(({ byPosition }) => byPosition[index]!),
      })),
      byStreet: STREETS.map((street, index) => ({ street, ...splitOf(({ byStreet }) => byStreet[index]!) })),
      mostDifferent: mostDifferentDeals(plan, tallies),
      ...(tallies[0]!.leaks && { leaks: leaksOf(tallies) }),
    },
  };
}
