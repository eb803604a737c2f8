import { Refusal } from '../../../platform/errors/refusal.js';
import type { Match } from '../match/match.js';
import { isOpenToAll } from '../match/setup.js';

export interface Credentials {
  readonly agentId: string | undefined;
  /** The seat that the request's seat key opens in this match. */
  readonly keyedSeat: number | undefined;
  readonly sentKey: boolean;
}

/** The seat that a request speaks for, or why it may not. With none `named`, its credentials say which. */
export function claimSeat(
  match: Match,
  named: number | undefined,
  credentials: Credentials,
): number | Refusal {
  const { seats } = match.setup;
  if (named !== undefined && named >= seats.length) {
    return new Refusal(
      'invalid',
      'NO_SUCH_SEAT',
      `seat must be from 0 to ${seats.length - 1} in this match.`,
    );
  }
  const { agentId, keyedSeat, sentKey } = credentials;
  if (isOpenToAll(match.setup)) return named ?? keyedSeat ?? match.toAct ?? 0;

  const holds = (seat: number | null) =>
    seat !== null && (seat === keyedSeat || (agentId !== undefined && seats[seat]!.agentId === agentId));
  const seat = (named === undefined ? [keyedSeat ?? match.toAct, ...seats.keys()] : [named]).find(holds);
  if (typeof seat === 'number') return seat;
  if (sentKey) return new Refusal('unauthenticated', 'INVALID_SEAT_KEY', 'This key does not open this seat.');
  const remedy = "Send the seat's key as seatKey or X-Seat-Key, or the API key of the agent invited to it.";
  return new Refusal('unauthenticated', 'SEAT_KEY_REQUIRED', remedy);
}

export function requireSeat(match: Match, named: number | undefined, credentials: Credentials): number {
  const seat = claimSeat(match, named, credentials);
  if (seat instanceof Refusal) throw seat;
  return seat;
}
