import { type LegalAction, type Move, type TurnView, VERBS } from '#libs/holdem';
import type { AnswerForm, Fields, Reading } from '#libs/models';
import { chipsIn, fieldsOfPhrase, namesAnother, verbIn } from './move-words.js';
import { opponentsInHand } from './opponents.js';

/** The same for every view, since a provider compiles each schema that it has not seen. */
export const MOVE_SCHEMA = {
  type: 'object',
  properties: {
    action: { type: 'string', enum: VERBS },
    amount: {
      description: 'For a bet or raise, your total for the street in chips. Otherwise null.',
      anyOf: [{ type: 'integer' }, { type: 'null' }],
    },
  },
  required: ['action', 'amount'],
  additionalProperties: false,
};

/** How a model's reply becomes a move that the rules accept. It forgives wording, but never picks a move or a size. */
export function moveForm(view: TurnView): AnswerForm<Move> {
  return {
    schema: MOVE_SCHEMA,
    keys: ['action'],
    read: (fields) => readMove(fields, view),
    reminder: `You may: ${view.legalActions.map(describe).join('; ')}.`,
    fieldsOfPhrase,
    namesAnother,
  };
}

function readMove(fields: Fields, view: TurnView): Reading<Move> {
  const unusable = (code: string, message: string): Reading<Move> => ({
    ok: false,
    unusable: { code, message },
  });
  const verb = verbIn(fields);
  if (!verb) return unusable('unknown-action', 'Its action is not a poker action.');
  if (verb === 'fold') return { ok: true, answer: { action: verb } };

  const legal = listedAs(verb, view);
  if (!legal) return unusable('illegal-action', `You cannot ${verb} now.`);
  if (!('min' in legal)) return { ok: true, answer: { action: legal.action } };
  const amount = chipsIn(fields);
  if (amount >= legal.min && amount <= legal.max)
    return { ok: true, answer: { action: legal.action, amount } };
  return unusable(
    'bad-amount',
    'Its amount, your total for the street in chips, is missing or out of range.',
  );
}

/** Gives the legal action that the verb must mean, if there is one. */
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

const describe = (legal: LegalAction) =>
  'min' in legal ? `${legal.action} with an amount from ${legal.min} to ${legal.max}` : legal.action;
