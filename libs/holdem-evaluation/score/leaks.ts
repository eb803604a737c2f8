import { encodeHands, type HandRecord } from '#libs/holdem';
import type { JudgedDecision, Situation } from '#libs/holdem-reference';
import { type Moments, noMoments, observe } from '#libs/statistics';

/** A stored format: the candidate's decisions in one situation. The moments are of each deal's gain, in big blinds a hand. */
export interface LeakTally extends Moments {
  decisions: number;
  /** The sums of their `advice`. */
  readonly advice: number[];
  /** The one that lost most, if any lost. See `encodeHands`. */
  worst?: { readonly deal: number; readonly seat: number; readonly gain: number; readonly hand: string };
}

/** By `keyOf` a situation. */
export type LeakTallies = Record<string, LeakTally>;

const keyOf = ({ street, facing, hand, action }: Situation): string =>
  `${street} ${facing} ${hand} ${action}`;

export function situationOf(key: string): Situation {
  const [street, facing, hand, action] = key.split(' ');
  return { street, facing, hand, action } as Situation;
}

interface JudgedHand {
  readonly hand: HandRecord;
  readonly seat: number;
  readonly decisions: readonly JudgedDecision[];
}

export function addLeaks(leaks: LeakTallies, deal: number, hands: readonly JudgedHand[]): void {
  const gains = new Map<LeakTally, number>();
  for (const { hand, seat, decisions } of hands) {
    for (const { situation, gain, advice } of decisions) {
      const leak = (leaks[keyOf(situation)] ??= { ...noMoments(), decisions: 0, advice: [0, 0, 0] });
      leak.decisions++;
      advice.forEach((chance, index) => (leak.advice[index]! += chance));
      if (gain < (leak.worst?.gain ?? 0)) leak.worst = { deal, seat, gain, hand: encodeHands([hand]) };
      gains.set(leak, (gains.get(leak) ?? 0) + gain);
    }
  }
  for (const [leak, gain] of gains) observe(leak, gain / hands.length);
}
