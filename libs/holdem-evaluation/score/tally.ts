import { encodeHands, type Street, STREETS } from '#libs/holdem';
import { type Moments, noMoments, observe } from '#libs/statistics';
import type { DealResult, Difference } from './comparison.js';
import type { LeakTallies } from './leaks.js';

export const DEALS_SHOWN = 10;

/** Some or all of the differences, with one observation for each deal, in big blinds a hand. */
export interface Part extends Moments {
  differingDeals: number;
}

export interface ShownDeal extends Pick<Difference, 'seat' | 'street' | 'seatings' | 'raw' | 'adjusted'> {
  readonly deal: number;
  /** See `encodeHands`. */
  readonly hands: string;
}

/** A stored format, in plain JSON: all that a report needs of a round. */
export interface Tally {
  deals: number;
  readonly adjusted: Part;
  /** With duplicate play alone. */
  readonly raw: Moments;
  /** One observation for each hand. */
  readonly candidateHands: Moments;
  readonly baselineHands: Moments;
  /** Clockwise from the button. */
  readonly byPosition: readonly Part[];
  readonly byStreet: readonly Part[];
  mostDifferent: readonly ShownDeal[];
  /** Only where the candidate faced the reference. */
  leaks?: LeakTallies;
}

const emptyPart = (): Part => ({ ...noMoments(), differingDeals: 0 });

export function emptyTally(seats: number): Tally {
  return {
    deals: 0,
    adjusted: emptyPart(),
    raw: noMoments(),
    candidateHands: noMoments(),
    baselineHands: noMoments(),
    byPosition: Array.from({ length: seats }, emptyPart),
    byStreet: STREETS.map(emptyPart),
    mostDifferent: [],
  };
}

export const positionOf = (seat: number, button: number, seats: number): number =>
  (seat - button + seats) % seats;

export const largestFirst = (one: { adjusted: number }, other: { adjusted: number }): number =>
  Math.abs(other.adjusted) - Math.abs(one.adjusted);

/** The candidate's lead in one deal with the luck taken out, in big blinds a hand. */
export const leadIn = (differences: readonly Difference[], seats: number): number =>
  differences.reduce((sum, { adjusted }) => sum + adjusted, 0) / seats;

export function addDeal(
  tally: Tally,
  deal: number,
  { candidateWon, baselineWon, differences }: DealResult,
): void {
  const seats = candidateWon.length;
  tally.deals++;
  for (const won of candidateWon) observe(tally.candidateHands, won);
  for (const won of baselineWon) observe(tally.baselineHands, won);
  if (differences.length === 0) return;

  const addTo = (part: Part, belonging: readonly Difference[]) => {
    if (belonging.length === 0) return;
    observe(part, leadIn(belonging, seats));
    part.differingDeals++;
  };
  const on = (street: Street) => differences.filter((difference) => difference.street === street);
  addTo(tally.adjusted, differences);
  observe(tally.raw, differences.reduce((sum, { raw }) => sum + raw, 0) / seats);
  STREETS.forEach((street, index) => addTo(tally.byStreet[index]!, on(street)));
  for (const difference of differences) {
    addTo(tally.byPosition[positionOf(difference.seat, difference.hands[0].button, seats)]!, [difference]);
  }
  keepIfLarge(tally, deal, differences.toSorted(largestFirst)[0]!);
}

function keepIfLarge(tally: Tally, deal: number, difference: Difference): void {
  const smallestKept = tally.mostDifferent[DEALS_SHOWN - 1];
  if (smallestKept && largestFirst(smallestKept, difference) <= 0) return;
  const shown = { ...difference, deal, hands: encodeHands(difference.hands) };
  tally.mostDifferent = [...tally.mostDifferent, shown].sort(largestFirst).slice(0, DEALS_SHOWN);
}
