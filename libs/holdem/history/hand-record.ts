import type { Card } from '../cards/card.js';
import { type Category, handRank } from '../cards/evaluator.js';
import type { Action } from '../hand/action.js';
import type { Blinds, Opening } from '../hand/blinds.js';
import { faceUpBoard, type Hand } from '../hand/hand.js';
import { payOut, type Pot, type UncalledBet } from '../hand/pots.js';
import { FIRST_RULES_VERSION } from '../rules.js';

export interface PlayerRecord {
  readonly seat: number;
  readonly name: string;
  /** 0 for a seat that was not dealt in. */
  readonly startingStack: number;
  /** Before any rebuy. */
  readonly finalStack: number;
  /** Chips from pots, its own included. */
  readonly won: number;
  readonly holeCards: readonly Card[] | null;
  /** What it showed down, if it did. Nobody mucks: every hand that reaches a showdown is turned over. */
  readonly shown: Category | null;
}

/** All about a finished hand, folded cards too. It is for the replay; others get `publicHand` of it. */
export interface HandRecord {
  /** It is left out for hands played under the first version of the rules. */
  readonly rulesVersion?: number;
  readonly handNumber: number;
  readonly button: number;
  readonly blinds: Blinds;
  /** By seat. */
  readonly players: readonly PlayerRecord[];
  /** Only as far as it was dealt. */
  readonly board: readonly Card[];
  readonly actions: readonly Action[];
  readonly showdown: boolean;
  readonly uncalled: UncalledBet | null;
  readonly pots: readonly Pot[];
}

/** A record whose only hole cards are those that were shown down. */
export type PublicHand = HandRecord;

/** Settles a hand whose betting is over. */
export function recordHand(hand: Hand, names: readonly string[]): HandRecord {
  const { seats, opening, actions } = hand.betting;
  const { holeCards } = hand.deal;
  const showdown = seats.filter((seat) => seat.inHand).length > 1;
  const board = showdown ? hand.deal.board : faceUpBoard(hand);
  const ranks = seats.map(({ inHand }, seat) =>
    showdown && inHand ? handRank([...holeCards[seat]!, ...board]) : null,
  );
  const strengths = ranks.map((rank) => rank?.strength ?? 0);
  const { uncalled, pots, won } = payOut(seats, opening.button, strengths);
  const players = seats.map(({ stack }, seat) => ({
    seat,
    name: names[seat]!,
    startingStack: opening.stacks[seat]!,
    finalStack: stack + won[seat]! + (uncalled?.seat === seat ? uncalled.amount : 0),
    won: won[seat]!,
    holeCards: holeCards[seat] ?? null,
    shown: ranks[seat]?.category ?? null,
  }));
  const { handNumber } = hand;
  const { button, blinds } = opening;
  return under(opening, { handNumber, button, blinds, players, board, actions, showdown, uncalled, pots });
}

function under(
  { rulesVersion = FIRST_RULES_VERSION }: Pick<Opening, 'rulesVersion'>,
  record: HandRecord,
): HandRecord {
  return rulesVersion === FIRST_RULES_VERSION ? record : { rulesVersion, ...record };
}

/** Names every field that it passes on, so that one added to the record stays private until it is listed here. */
export function publicHand(record: HandRecord): PublicHand {
  const { handNumber, button, blinds, board, actions, showdown, uncalled, pots } = record;
  const players = record.players.map(({ seat, name, startingStack, finalStack, won, holeCards, shown }) => ({
    seat,
    name,
    startingStack,
    finalStack,
    won,
    holeCards: shown === null ? null : holeCards,
    shown,
  }));
  return under(record, { handNumber, button, blinds, players, board, actions, showdown, uncalled, pots });
}

export function openingOf({ rulesVersion, button, blinds, players }: HandRecord): Opening {
  return { rulesVersion, button, blinds, stacks: players.map(({ startingStack }) => startingStack) };
}
