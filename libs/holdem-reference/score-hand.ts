import { estimate } from '#libs/equilibrium';
import { codeOf, type HandRecord, type Street, STREETS, type Holding } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { followHand } from './betting/follow-hand.js';
import { Spot } from './betting/spot.js';
import type { Book } from './book.js';
import { type HandKind, handKindOf } from './cards/hand-kinds.js';
import { SeenCards } from './cards/seen-cards.js';
import { OwnRange } from './range/own-range.js';

export const FACINGS = ['nothing', 'bet', 'all-in'] as const;
export const ANSWERS = ['fold', 'check', 'call', 'raise', 'all-in'] as const;

/** A kind of decision. A blind is not counted as a bet to face, and a first bet is counted as a raise. */
export interface Situation {
  readonly street: Street;
  readonly facing: (typeof FACINGS)[number];
  readonly hand: HandKind;
  readonly action: (typeof ANSWERS)[number];
}

export interface JudgedDecision {
  readonly situation: Situation;
  /** The big blinds that it won or lost, beside what the reference expects to make with such cards there. */
  readonly gain: number;
  /** How often the reference would fold, check or call, and raise. */
  readonly advice: readonly [number, number, number];
}

export interface ScoredHand {
  /** Big blinds, with the same mean as those that were won. */
  readonly score: number;
  /** Worked out only when asked for. */
  decisions(): JudgedDecision[];
}

/** Scores the player in `seat`, in a hand that it played against this book. */
export function scoreHand(book: Book, hand: HandRecord, seat: number, random: Random): ScoredHand {
  const { players, button, actions, board } = hand;
  const [bigBlind, stack] = [hand.blinds.big, players[seat]!.startingStack];
  const lines = followHand({ book, reference: seat === button ? 1 : 0, bigBlind, stack }, actions, true);
  const holdingOf = (holder: number) => players[holder]!.holeCards!.map(codeOf) as unknown as Holding;
  const codes = board.map(codeOf);
  const range = new OwnRange(lines, actions, codes);
  const cards = new SeenCards(holdingOf(seat), holdingOf(1 - seat), codes, range, bigBlind, random);
  const { score, gains } = estimate(lines, cards);

  const decisions = () => {
    const spots = lines.filter((line): line is Spot => line instanceof Spot && line.phase === 'scored');
    const own = actions.filter((action) => action.seat === seat);
    return spots.map((spot, index): JudgedDecision => {
      const { street, bet, betting } = spot;
      const { action, amount } = own[index]!;
      const bucket = cards.ownBucket(street);
      const raise = betting.before + amount! === stack ? 'all-in' : 'raise';
      const isBetTo = bet > Math.max(betting.before, bigBlind);
      return {
        situation: {
          street: STREETS[street]!,
          facing: bet === stack ? 'all-in' : isBetTo ? 'bet' : 'nothing',
          hand: handKindOf(street, bucket),
          action: action === 'bet' || action === 'raise' ? raise : action,
        },
        gain: gains[index]! / bigBlind,
        advice: spot.advice(bucket),
      };
    });
  };
  return { score: score / bigBlind, decisions };
}
