import { checkOrFold, type LegalAction, type Move, type TurnView } from '#libs/holdem';
import type { Answer, Fault, Verdict } from './decision.js';

/** What the table plays for a decision: its answer if the rules allow it, else a check or a fold, and why. */
export function legalMove({ answer, fault }: Verdict, view: TurnView): { move: Move; fault?: Fault } {
  if (fault) return { move: checkOrFold(view.legalActions), fault };
  const move = allowed(answer, view);
  if (move) return { move };
  const asked = answer.amount === undefined ? answer.action : `${answer.action} ${answer.amount}`;
  const message = `"${asked}" is not legal here. The choices were: ${view.legalActions.map(describe).join(', ')}.`;
  return { move: checkOrFold(view.legalActions), fault: { kind: 'illegal', message } };
}

function allowed(answer: Answer, view: TurnView): Move | undefined {
  const { action, amount } = answer;
  if (action === 'fold') return answer;
  const range = view.legalActions.find((legal) => 'min' in legal);
  if (amount !== undefined && range) return amount >= range.min && amount <= range.max ? answer : undefined;
  if (view.legalActions.some((legal) => legal.action === action)) return answer;
  const wantsMore = action !== 'check' && action !== 'call';
  return wantsMore && nobodyCanCallMore(view) ? { action: 'call' } : undefined;
}

/** A raise would then come back uncalled, so it is the same as a call. */
function nobodyCanCallMore({ players, seat, legalActions }: TurnView): boolean {
  const call = legalActions.find(({ action }) => action === 'call');
  if (!call || !('amount' in call)) return false;
  const matched = players[seat]!.bet + call.amount;
  return players.every(
    (other) => other.seat === seat || other.status !== 'active' || other.stack + other.bet <= matched,
  );
}

const describe = (legal: LegalAction) =>
  'min' in legal ? `${legal.action} from ${legal.min} to ${legal.max}` : legal.action;
