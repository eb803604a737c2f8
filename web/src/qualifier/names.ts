import type { TranscriptEntry } from '#libs/model-players';
import type { Schemas } from '../api/shapes';
import { words } from '../design/format';

export type Summary = Schemas['QualifierMatchSummary'];

type Seat = Pick<Summary['seats'][number], 'contestant' | 'label' | 'house_style'>;

/** `calls` are those of its model, for a reader who may see them. */
type Play = Schemas['QualifierPlay'] & { calls?: readonly TranscriptEntry[] };

/** As much of a match as it takes to show it. */
export interface PlayedMatch extends Pick<Schemas['QualifierReplay'], 'frames' | 'placings'> {
  seats: Seat[];
  turns: { turn: number; plays: Play[] }[];
}

/** A label that failed moderation is withheld. */
export function nameOf({ seats }: Pick<PlayedMatch, 'seats'>, contestant: number): string {
  const seat = seats.find((each) => each.contestant === contestant);
  return seat?.label ?? (seat?.house_style ? words(seat.house_style) : `Contestant ${contestant}`);
}

export const hasEnded = ({ status }: Summary) => status === 'finished' || status === 'aborted';
