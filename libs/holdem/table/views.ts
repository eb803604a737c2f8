import type { Card } from '../cards/card.js';
import type { Action, LegalAction } from '../hand/action.js';
import type { Blinds } from '../hand/blinds.js';
import { faceUpBoard, type Hand } from '../hand/hand.js';
import { potOf, Seat, type SeatStatus } from '../hand/seat.js';
import { BOARD_CARDS, type Street, STREETS } from '../hand/street.js';
import type { PublicHand } from '../history/hand-record.js';

export type TableStatus = 'running' | 'finished';

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  readonly stack: number;
  /** On this street. */
  readonly bet: number;
  /** In the whole hand, with the ante and `bet`. */
  readonly committed: number;
  readonly status: SeatStatus;
}

/** What anyone may know of the hand being played. */
export interface HandView {
  readonly toAct: number | null;
  readonly handNumber: number;
  readonly street: Street;
  readonly button: number;
  readonly blinds: Blinds;
  readonly board: readonly Card[];
  /** With the current bets. */
  readonly pot: number;
  /** By seat. */
  readonly players: readonly PlayerView[];
  /** Decisions only: antes and blinds are not listed. */
  readonly actions: readonly Action[];
}

export interface SeatView extends HandView {
  readonly status: TableStatus;
  readonly seat: number;
  readonly holeCards?: readonly Card[];
  readonly legalActions?: readonly LegalAction[];
  /** The latest finished hand. */
  readonly lastHand: PublicHand | null;
}

/** The view of the seat that must act. */
export interface TurnView extends SeatView {
  readonly holeCards: readonly Card[];
  readonly legalActions: readonly LegalAction[];
}

/** As of the latest finished hand and its rebuys, so the nets add up to zero. */
export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly stack: number;
  readonly net: number;
  /** Chips bought, the first stack included. */
  readonly buyIns: number;
}

export interface SpectatorView {
  readonly status: TableStatus;
  readonly handsPlayed: number;
  readonly currentHand: HandView | null;
  readonly lastHand: PublicHand | null;
  readonly standings: readonly Standing[];
}

export function playerViews(seats: readonly Seat[], names: readonly string[]): PlayerView[] {
  return seats.map(({ stack, bet, committed, status }, seat) => ({
    seat,
    name: names[seat]!,
    stack,
    bet,
    committed,
    status,
  }));
}

/** The table as the last hand of a match left it, with the pot paid out. */
export function closedHandView({
  handNumber,
  button,
  blinds,
  board,
  players,
  actions,
}: PublicHand): HandView {
  const street = STREETS.find((street) => BOARD_CARDS[street] === board.length)!;
  const seats = playerViews(
    players.map(({ finalStack }) => new Seat(finalStack)),
    players.map(({ name }) => name),
  );
  return { toAct: null, handNumber, street, button, blinds, board, pot: 0, players: seats, actions };
}

export function handView(hand: Hand, names: readonly string[]): HandView {
  const { toAct, street, opening, actions, seats } = hand.betting;
  return {
    toAct,
    handNumber: hand.handNumber,
    street,
    button: opening.button,
    blinds: opening.blinds,
    board: faceUpBoard(hand),
    pot: potOf(seats),
    players: playerViews(seats, names),
    actions: actions.slice(),
  };
}

/** Written out field by field: this runs for every decision, and spreading `handView` into it is far slower. */
export function turnView(hand: Hand, names: readonly string[], lastHand: PublicHand | null): TurnView {
  const { toAct, handNumber, street, button, blinds, board, pot, players, actions } = handView(hand, names);
  const seat = toAct!;
  const holeCards = hand.deal.holeCards[seat]!;
  const legalActions = hand.betting.legalActions();
  // prettier-ignore
  return {
    status: 'running', seat, toAct, handNumber, street, button, blinds, board, pot, players,
    holeCards, legalActions, actions, lastHand,
  };
}
