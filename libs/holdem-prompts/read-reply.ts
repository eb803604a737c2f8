import { type LegalAction, type Move, type TurnView, VERBS } from '#libs/holdem';
import { opponentsInHand } from './opponents.js';
import { statedMove } from './stated-move.js';

/** The message is written for the model, and quotes nothing that it said. */
export interface Unusable {
  readonly code: 'no-action' | 'unknown-action' | 'illegal-action' | 'bad-amount';
  readonly message: string;
}

export type Reading =
  { readonly ok: true; readonly move: Move } | { readonly ok: false; readonly unusable: Unusable };

/** Turns a reply into a move that the rules accept. It forgives wording, but never picks a move or a size. */
export function readReply(reply: string, view: TurnView): Reading {
  const unusable = (code: Unusable['code'], reason: string): Reading => ({
    ok: false,
    unusable: { code, message: `${reason} You may: ${view.legalActions.map(describe).join('; ')}.` },
  });
  const stated = statedMove(reply);
  if (!stated) return unusable('no-action', 'It had no JSON object with an "action".');
  const word = String(stated.action)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  const verb = VERBS.find((each) => each === word);
  if (!verb) return unusable('unknown-action', 'Its action is not a poker action.');
  if (verb === 'fold') return { ok: true, move: { action: verb } };

  const legal = listedAs(verb, view);
  if (!legal) return unusable('illegal-action', `You cannot ${verb} now.`);
  if (!('min' in legal)) return { ok: true, move: { action: legal.action } };
  const amount = chipsIn(stated.amount);
  if (amount >= legal.min && amount <= legal.max) return { ok: true, move: { action: legal.action, amount } };
  return unusable('bad-amount', `Its amount, your total for the street, is missing or out of range.`);
}

/** The listed action that a verb can only mean. */
function listedAs(verb: Move['action'], view: TurnView): LegalAction | undefined {
  const listed = (...actions: Move['action'][]) =>
    view.legalActions.find(({ action }) => actions.includes(action));
  if (verb === 'check') return listed(verb);
  if (verb === 'call') return listed('call', 'check');
  const nobodyCanCallMore = opponentsInHand(view).every(({ stack }) => stack === 0);
  return (
    (verb === 'allin' ? listed(verb) : listed('bet', 'raise')) ??
    (nobodyCanCallMore ? listed('call') : undefined)
  );
}

function chipsIn(amount: unknown): number {
  if (typeof amount === 'string') return Math.round(Number(amount.replace(/,(?=\d{3})|^\$/g, '')));
  return typeof amount === 'number' ? Math.round(amount) : NaN;
}

const describe = (legal: LegalAction) =>
  'min' in legal ? `${legal.action} with an amount from ${legal.min} to ${legal.max}` : legal.action;
