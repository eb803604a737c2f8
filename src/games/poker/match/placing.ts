import type { Standing } from '#libs/holdem';
import { sitsOut } from './attendance.js';
import type { Match } from './match.js';

export interface Placing extends Standing {
  /** From 1. Seats that cannot be told apart share a place. */
  readonly place: number;
  readonly walkedAway: boolean;
  readonly hands: number;
  readonly netBigBlinds: number;
}

/** By seat. The most chips won comes first, then the most hands survived; whoever walked away comes last. */
export function placingsOf({ table, state }: Match): Placing[] {
  const seats = table.standings().map((standing) => {
    const own = state.seats[standing.seat]!;
    const walkedAway = sitsOut(own) || state.awaited.includes(standing.seat);
    return { ...standing, walkedAway, hands: own.hands, netBigBlinds: own.netBigBlinds };
  });
  type Seat = (typeof seats)[number];
  const beats = (one: Seat, other: Seat) =>
    one.walkedAway || other.walkedAway
      ? !one.walkedAway
      : (one.net - other.net || one.hands - other.hands) > 0;
  return seats.map((seat) => ({ ...seat, place: 1 + seats.filter((other) => beats(other, seat)).length }));
}
