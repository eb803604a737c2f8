import type { TurnView } from '#libs/holdem';
import type { Match } from '../match/match.js';
import type { PokerSeatView } from '../schemas/seat-view.dto.js';

export const deadlineOf = (match: Match): string | null =>
  match.turn === 'remote' ? new Date(match.deadline).toISOString() : null;

/** All that a seat may see. Before the start and after an early end nobody is to act, so no cards are shown. */
export function seatView(match: Match, seat: number): PokerSeatView {
  const { id: matchId, table, status, toAct } = match;
  const { version, awaited: waitingFor } = match.state;
  const isHalted = toAct === null && table.toAct !== null;
  const view = isHalted
    ? { seat, ...table.spectatorView().currentHand!, lastHand: table.lastHand }
    : table.seatView(seat);
  return { matchId, version, ...view, status, toAct, deadlineAt: deadlineOf(match), waitingFor };
}

/** What the hosted seat to act is given: its view, just as a remote seat would get it. */
export const turnView = (match: Match) => seatView(match, match.toAct!) as PokerSeatView & TurnView;
