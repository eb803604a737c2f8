import { type Card, decodeHands, type HandRecord, type Street } from '#libs/holdem';
import type { Plan } from '../plan.js';
import { bigBlindsWon } from '../score/comparison.js';
import { DEALS_SHOWN, largestFirst, positionOf, type ShownDeal, type Tally } from '../score/tally.js';

const LATE_POSITIONS = ['UTG', 'UTG+1', 'UTG+2', 'LJ', 'HJ', 'CO'];

export interface ShownHand {
  readonly side: 'candidate' | 'baseline';
  readonly seat: number;
  readonly position: string;
  readonly netBb: number;
  readonly hand: HandRecord;
}

export interface DifferentDeal {
  readonly deal: number;
  readonly position: string;
  readonly street: Street;
  readonly holeCards: readonly Card[];
  readonly differenceBb: number;
  readonly adjustedBb: number;
  readonly hands: readonly ShownHand[];
}

/** Clockwise from the button. */
export function positionNames(seats: number): string[] {
  if (seats === 2) return ['BTN', 'BB'];
  return ['BTN', 'SB', 'BB', ...LATE_POSITIONS.slice(LATE_POSITIONS.length + 3 - seats)];
}

const inHundredths = (bigBlinds: number) => Math.round(bigBlinds * 100) / 100 + 0;

export function shownHand(side: ShownHand['side'], seat: number, hand: HandRecord): ShownHand {
  const seats = hand.players.length;
  const position = positionNames(seats)[positionOf(seat, hand.button, seats)]!;
  return { side, seat, position, netBb: inHundredths(bigBlindsWon(hand, seat)), hand };
}

export function mostDifferentDeals(plan: Plan, tallies: readonly Tally[]): DifferentDeal[] {
  const largest = tallies.flatMap(({ mostDifferent }) => mostDifferent).sort(largestFirst);
  return largest.slice(0, DEALS_SHOWN).map((shown) => spellOut(plan, shown));
}

function spellOut(
  plan: Plan,
  { deal, seat, street, seatings, raw, adjusted, hands }: ShownDeal,
): DifferentDeal {
  const shownHands = (['candidate', 'baseline'] as const).map((side, index) => {
    const names = seatings[index]!.map((player) => plan.names[player]!);
    return shownHand(side, seat, { ...decodeHands(hands, names)[index]!, handNumber: deal });
  });
  const { position, hand } = shownHands[0]!;
  return {
    deal,
    position,
    street,
    holeCards: hand.players[seat]!.holeCards!,
    differenceBb: inHundredths(raw),
    adjustedBb: inHundredths(adjusted),
    hands: shownHands,
  };
}
