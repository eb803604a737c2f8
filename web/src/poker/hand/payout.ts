import { type Payout, payOut, split } from '../../../../libs/holdem/hand/pots';
import type { PokerFrame } from '../../api/shapes';

export type Pots = Pick<Payout, 'pots' | 'uncalled'>;

/** How the chips in the middle divide, from the moment that the betting is over. Only a result knows the winners. */
export function potsOf(frames: readonly PokerFrame[]): Pots | undefined {
  const { event, players, button } = frames.at(-1)!;
  if (event.type === 'result') return event;
  if (!frames.some((frame) => frame.event.type === 'showdown')) return undefined;
  const stakes = players.map(({ committed, status }) => ({
    committed,
    inHand: status === 'active' || status === 'allin',
  }));
  return payOut(
    stakes,
    button,
    players.map(() => 0),
  );
}

/** What each winner of a pot takes from it, by seat. */
export function sharesOf({ amount, winners }: Payout['pots'][number], seats: number): number[] {
  const shares = new Array<number>(seats).fill(0);
  split(amount, winners, shares);
  return shares;
}
