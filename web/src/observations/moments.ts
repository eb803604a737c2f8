import type { ShownObservation } from '#libs/blocks';

export type ShownEpisode = ShownObservation['episodes'][number];

type ShownDecision = ShownEpisode['decisions'][number];

export interface EpisodeProps {
  episode: ShownEpisode;
  /** The seat that the reader follows. */
  seat: number;
}

/** A decision, placed in its replay. */
export interface Placed {
  seat: number;
  /** The position of the replay that shows what came of it. */
  step: number;
  when: string;
  /** The action, in words. */
  what: string;
  /** The kind of fault, if the game made the move. */
  fault: string | null;
}

export type Moment = Placed & ShownDecision;

/** The field's built-in players have nothing to show but their actions, which the replay has. */
export const isWorthReading = ({ view, calls }: ShownDecision) => view !== null || calls.length > 0;

/** Where a replay opens: on the seat's first fault, or else its first decision. */
export function openingStep(moments: readonly Moment[], seat: number): number {
  const own = moments.filter((moment) => moment.seat === seat);
  return (own.find(({ fault }) => fault !== null) ?? own[0])?.step ?? 0;
}
