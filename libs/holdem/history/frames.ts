import type { Card } from '../cards/card.js';
import type { Deal } from '../cards/deal.js';
import type { Action } from '../hand/action.js';
import { type Opening, postForcedBets } from '../hand/blinds.js';
import { faceUpBoard, type Hand } from '../hand/hand.js';
import type { Pot, UncalledBet } from '../hand/pots.js';
import { potOf, type Seat } from '../hand/seat.js';
import { BOARD_CARDS, type Street, STREETS } from '../hand/street.js';
import { type HandView, playerViews } from '../table/views.js';
import { type HandRecord, openingOf, publicHand } from './hand-record.js';
import type { Category } from '../cards/evaluator.js';

export type FrameEvent =
  | { readonly type: 'deal' }
  | ({ readonly type: 'action' } & Action)
  | { readonly type: 'board'; readonly cards: readonly Card[] }
  | { readonly type: 'showdown' }
  | {
      readonly type: 'result';
      readonly pots: readonly Pot[];
      readonly uncalled: UncalledBet | null;
      /** By seat. */
      readonly won: readonly number[];
      readonly shown: readonly (Category | null)[];
    };

/** An event and the whole table just after it, so that any frame can be drawn without those before. */
export interface Frame extends Omit<HandView, 'actions'> {
  /** Counts from 0 in each hand. Frames of a hand in progress stay as they are when it goes on. */
  readonly index: number;
  readonly event: FrameEvent;
  /** The cards that are face up: from the showdown on, or all along with open cards. */
  readonly holeCardsBySeat: Deal['holeCards'];
}

export interface FrameOptions {
  /** Shows every hole card, as a showcase does. */
  readonly openCards?: boolean;
}

class FrameBuilder {
  readonly frames: Frame[] = [];
  private readonly seats: Seat[];
  private street: Street = 'preflop';
  private faceUp: Deal['holeCards'];

  constructor(
    private readonly handNumber: number,
    private readonly names: readonly string[],
    private readonly opening: Opening,
    private readonly deal: Deal,
    private readonly options: FrameOptions,
  ) {
    this.seats = postForcedBets(opening);
    this.faceUp = options.openCards ? deal.holeCards : names.map(() => null);
  }

  /** `waiting` is the turn that follows the last action, in a hand that is not over. */
  addBetting(actions: readonly Action[], waiting?: Pick<Action, 'seat' | 'street'>): void {
    const turns = waiting ? [...actions, waiting] : actions;
    this.add({ type: 'deal' }, turns[0]?.seat);
    actions.forEach((action, index) => {
      const seat = this.seats[action.seat]!;
      if (action.action === 'fold') seat.status = 'folded';
      else if (action.amount) seat.wager(action.action === 'call' ? action.amount : action.amount - seat.bet);
      const next = turns[index + 1];
      this.add({ type: 'action', ...action }, next?.street === this.street ? next.seat : undefined);
      if (next && next.street !== this.street) this.addStreet(next.seat);
    });
  }

  /** Hands are turned over as soon as the betting ends, before the rest of the board is dealt. */
  addEnding({ players, showdown, pots, uncalled }: HandRecord): void {
    if (showdown) {
      if (!this.options.openCards) this.faceUp = players.map(({ holeCards }) => holeCards);
      this.add({ type: 'showdown' });
      while (this.street !== 'river') this.addStreet();
    }
    this.seats.forEach((seat, index) => {
      seat.stack = players[index]!.finalStack;
      seat.bet = seat.committed = 0;
    });
    const won = players.map((player) => player.won);
    this.add({ type: 'result', pots, uncalled, won, shown: players.map((player) => player.shown) });
  }

  private addStreet(toAct?: number): void {
    const dealt = BOARD_CARDS[this.street];
    this.street = STREETS[STREETS.indexOf(this.street) + 1]!;
    for (const seat of this.seats) seat.startStreet();
    this.add({ type: 'board', cards: this.deal.board.slice(dealt, BOARD_CARDS[this.street]) }, toAct);
  }

  private add(event: FrameEvent, toAct?: number): void {
    this.frames.push({
      handNumber: this.handNumber,
      index: this.frames.length,
      event,
      toAct: toAct ?? null,
      street: this.street,
      button: this.opening.button,
      blinds: this.opening.blinds,
      board: this.deal.board.slice(0, BOARD_CARDS[this.street]),
      pot: potOf(this.seats),
      players: playerViews(this.seats, this.names),
      holeCardsBySeat: this.faceUp,
    });
  }
}

export function framesOfRecord(record: HandRecord, options: FrameOptions = {}): Frame[] {
  const names = record.players.map(({ name }) => name);
  const deal = { holeCards: record.players.map(({ holeCards }) => holeCards), board: record.board };
  const builder = new FrameBuilder(record.handNumber, names, openingOf(record), deal, options);
  builder.addBetting(record.actions);
  builder.addEnding(publicHand(record));
  return builder.frames;
}

export function framesSoFar(hand: Hand, names: readonly string[], options: FrameOptions): Frame[] {
  const { opening, actions, toAct, street } = hand.betting;
  const deal = { holeCards: hand.deal.holeCards, board: faceUpBoard(hand) };
  const builder = new FrameBuilder(hand.handNumber, names, opening, deal, options);
  builder.addBetting(actions, toAct === null ? undefined : { seat: toAct, street });
  return builder.frames;
}
