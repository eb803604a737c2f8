import { illegal, malformed, quote, type Reading } from '#libs/game';
import { type LegalAction, type Move, type TurnView, type Verb, VERBS } from '#libs/holdem';

const isVerb = (value: unknown): value is Verb => VERBS.includes(value as Verb);

const isChips = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** Only a bet or a raise carries an amount. */
export function readAnswer(
  { action, amount }: Readonly<Record<string, unknown>>,
  view: TurnView,
): Reading<Move> {
  if (!isVerb(action))
    return malformed(`The action must be one of ${VERBS.join(', ')}, not ${quote(action)}.`);
  let answer: Move = { action };
  if (action === 'bet' || action === 'raise') {
    if (!isChips(amount)) {
      return malformed(`The amount of a ${action} must be a whole number of chips, not ${quote(amount)}.`);
    }
    answer = { action, amount };
  }
  const move = allowed(answer, view);
  if (move) return { action: move };
  const asked = answer.amount === undefined ? action : `${action} ${answer.amount}`;
  return illegal(
    `"${asked}" is not legal here. The choices were: ${view.legalActions.map(describe).join(', ')}.`,
  );
}

function allowed(answer: Move, view: TurnView): Move | undefined {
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
