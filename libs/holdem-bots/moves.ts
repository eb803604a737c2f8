import type { LegalAction, Move, TurnView } from '#libs/holdem';

type RaiseOption = Extract<LegalAction, { min: number }>;

export const raiseOption = ({ legalActions }: TurnView): RaiseOption | undefined =>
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
