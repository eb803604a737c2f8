import { type Rules, rulesOf } from '../rules.js';
import { type Action, type IllegalMove, type LegalAction, type Move, VERBS } from './action.js';
import { bigBlindSeat, type Opening, postForcedBets } from './blinds.js';
import type { Seat } from './seat.js';
import { type Street, STREETS } from './street.js';

/**
 * The betting of one hand, from the blinds to the last call. It needs no cards. It changes in place, because
 * a worker plays hundreds of thousands of moves a second; a refused move changes nothing.
 */
export class Betting {
  readonly seats: readonly Seat[];
  readonly actions: Action[] = [];
  /** Stays where the betting ended, even if more of the board is then dealt. */
  street: Street = 'preflop';
  /** Null once nobody has anything left to decide. */
  toAct: number | null = null;

  private readonly rules: Rules;
  private betToMatch: number;
  private fullRaise: number;
  private raises = 0;

  constructor(readonly opening: Opening) {
    this.rules = rulesOf(opening.rulesVersion);
    this.seats = postForcedBets(opening);
    this.betToMatch = this.fullRaise = opening.blinds.big;
    this.passTurn(bigBlindSeat(opening));
  }

  /** Whether the acting seat can raise, and an opponent could call at least part of it. */
  get canRaise(): boolean {
    const { actor, betToMatch } = this;
    if (!this.raiseIsOpen) return false;
    for (const seat of this.seats) {
      if (seat !== actor && seat.status === 'active' && seat.allInTotal > betToMatch) return true;
    }
    return false;
  }

  legalActions(): LegalAction[] {
    const { toCall, actor, canRaise } = this;
    const legal: LegalAction[] =
      toCall > 0 ? [{ action: 'fold' }, { action: 'call', amount: toCall }] : [{ action: 'check' }];
    if (canRaise) legal.push({ action: this.raiseVerb, min: this.minRaiseTo, max: actor.allInTotal });
    if (canRaise || toCall === actor.stack) legal.push({ action: 'allin', amount: actor.allInTotal });
    return legal;
  }

  /** Plays a move for the acting seat, or says why not. */
  play({ action, amount }: Move): IllegalMove | null {
    const { toCall, actor } = this;
    switch (action) {
      case 'fold':
        actor.status = 'folded';
        return this.endTurn('fold');
      case 'check':
        if (toCall === 0) return this.endTurn('check');
        return { code: 'cannot_check', message: `You cannot check: it costs ${toCall} to call.` };
      case 'call':
        if (toCall > 0) return this.call(toCall);
        return { code: 'nothing_to_call', message: 'There is nothing to call: check instead.' };
      case 'bet':
      case 'raise':
        return this.raiseTo(amount);
      case 'allin':
        return toCall === actor.stack ? this.call(toCall) : this.raiseTo(actor.allInTotal);
      default:
        return { code: 'unknown_action', message: `The action must be one of ${VERBS.join(', ')}.` };
    }
  }

  private get actor(): Seat {
    return this.seats[this.toAct!]!;
  }

  private get toCall(): number {
    return Math.min(this.betToMatch - this.actor.bet, this.actor.stack);
  }

  private get raiseVerb(): 'bet' | 'raise' {
    return this.betToMatch === 0 ? 'bet' : 'raise';
  }

  /** Short all-ins reopen the betting only once they add up to a full raise since the seat last acted. */
  private get raiseIsOpen(): boolean {
    const { actedAt, allInTotal } = this.actor;
    return allInTotal > this.betToMatch && (actedAt === null || this.betToMatch - actedAt >= this.fullRaise);
  }

  private get minRaiseTo(): number {
    const { allInTotal } = this.actor;
    return this.raises < this.rules.maxRaisesPerHand
      ? Math.min(this.betToMatch + this.fullRaise, allInTotal)
      : allInTotal;
  }

  private call(chips: number): null {
    this.actor.wager(chips);
    return this.endTurn('call', chips);
  }

  private raiseTo(total: number | undefined): IllegalMove | null {
    const { actor, raiseVerb: verb, minRaiseTo: min } = this;
    if (!this.raiseIsOpen) {
      const reason =
        actor.allInTotal > this.betToMatch
          ? 'an all-in for less than a full raise does not reopen the betting'
          : 'a call takes all your chips';
      return { code: 'raise_not_open', message: `You cannot raise: ${reason}.` };
    }
    if (total === undefined || !Number.isInteger(total)) {
      return {
        code: 'amount_required',
        message: `A ${verb} needs an amount in whole chips: your total for the street.`,
      };
    }
    if (total < min) return { code: 'amount_too_small', message: `The smallest ${verb} is to ${min}.` };
    if (total > actor.allInTotal) {
      return { code: 'amount_too_large', message: `The largest ${verb} is to ${actor.allInTotal}.` };
    }
    actor.wager(total - actor.bet);
    this.fullRaise = Math.max(this.fullRaise, total - this.betToMatch);
    this.betToMatch = total;
    this.raises++;
    return this.endTurn(verb, total);
  }

  private endTurn(action: Action['action'], amount?: number): null {
    const seat = this.toAct!;
    const { street } = this;
    this.actions.push(amount === undefined ? { seat, street, action } : { seat, street, action, amount });
    this.actor.actedAt = this.betToMatch;
    this.passTurn(seat);
    return null;
  }

  private passTurn(from: number): void {
    let inHand = 0;
    let active = 0;
    let highestBet = 0;
    for (const seat of this.seats) {
      if (seat.inHand) inHand++;
      if (seat.status === 'active') active++;
      highestBet = Math.max(highestBet, seat.bet);
    }
    // The last player with chips need not make up a short big blind that nobody else can match.
    if (active === 1) this.betToMatch = highestBet;
    this.toAct = inHand > 1 ? this.nextToDecide(from, active > 1) : null;
    if (this.toAct === null && active > 1 && this.street !== 'river') this.startNextStreet();
  }

  private nextToDecide(from: number, contested: boolean): number | null {
    const { seats } = this;
    for (let step = 1; step <= seats.length; step++) {
      const index = (from + step) % seats.length;
      const { status, bet, actedAt } = seats[index]!;
      if (status === 'active' && (bet < this.betToMatch || (contested && actedAt === null))) return index;
    }
    return null;
  }

  private startNextStreet(): void {
    this.street = STREETS[STREETS.indexOf(this.street) + 1]!;
    this.betToMatch = 0;
    this.fullRaise = this.opening.blinds.big;
    for (const seat of this.seats) seat.startStreet();
    this.toAct = this.nextToDecide(this.opening.button, true);
  }
}
