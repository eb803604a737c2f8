import { checkOrFold, type LegalAction, type Move, type TurnView } from '#libs/holdem';
import type { Spot } from './reading/spot.js';

type RaiseOption = Extract<LegalAction, { min: number }>;

const raiseOption = ({ legalActions }: TurnView): RaiseOption | undefined =>
  legalActions.find((legal) => 'min' in legal);

export function checkOrCall({ legalActions }: TurnView): Move {
  return { action: legalActions.some(({ action }) => action === 'check') ? 'check' : 'call' };
}

/** The legal bet or raise nearest to a street total, or a check or call where there is none. */
export function raiseTo(view: TurnView, total: number): Move {
  const option = raiseOption(view);
  if (!option) return checkOrCall(view);
  return { action: option.action, amount: Math.min(Math.max(Math.round(total), option.min), option.max) };
}

/** A bet of this share of the pot, or a raise by this share of the pot that a call would make. */
export function betPotShare(view: TurnView, { betToMatch, toCall }: Spot, share: number): Move {
  return raiseTo(view, betToMatch + share * (view.pot + toCall));
}

/** Before the flop: a multiple of the bet, and one bet more for each who has called it. */
export function raiseTimes(view: TurnView, { betToMatch, callers }: Spot, times: number): Move {
  return raiseTo(view, betToMatch * (times + callers));
}

export const callIf = (view: TurnView, isWorthIt: boolean): Move =>
  isWorthIt ? checkOrCall(view) : checkOrFold(view.legalActions);
