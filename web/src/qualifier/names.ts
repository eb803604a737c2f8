import type { Schemas } from '../api/shapes';
import { words } from '../design/format';

export type Summary = Schemas['QualifierMatchSummary'];

/** A label that failed moderation is withheld. */
export function nameOf({ seats }: Pick<Summary, 'seats'>, contestant: number): string {
  const seat = seats.find((each) => each.contestant === contestant);
  return seat?.label ?? (seat?.house_style ? words(seat.house_style) : `Contestant ${contestant}`);
}

export const hasEnded = ({ status }: Summary) => status === 'finished' || status === 'aborted';
