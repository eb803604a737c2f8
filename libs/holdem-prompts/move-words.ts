import { type Verb, VERBS } from '#libs/holdem';
import type { Fields } from '#libs/models';

const LEAD_IN =
  /^(?:(?:so|thus|therefore),? )?(?:(?:i(?:['’]ll| will| should| must| choose to|(?:['’]m| am)(?: going to)?)?|(?:(?:the )?(?:best|right|correct)(?: play)? is )?to) )?(?:go(?:ing)? )?/i;
const VERDICT = /(?: is (?:best|right|correct|the (?:best|right|correct) (?:play|move)))?(?: here)?$/i;
const MOVE = /^(?:(fold|check|call)(?:ing)?|(bet|raise|all[ _-]?in))(?: (?:to )?(\$?\d[\d,]*)(?: chips)?)?$/i;
const CHIPS = /^\$?(\d+|\d{1,3}(?:,\d{3})+)(\.\d+)?(?: chips)?$/;

const AGGRESSION = /\b(?:bet(?:s|ting)?|(?:re-?)?rais(?:e|es|ing))\b/i;
const WORDS_FOR: Record<Verb, RegExp> = {
  fold: /\b(?:fold(?:s|ing)?|muck\w*|give up|let it go|lay it down)\b/i,
  check: /\bcheck(?:s|ing)?\b/i,
  call: /\b(?:call(?:s|ing)?|flat(?:ting)?)\b/i,
  bet: AGGRESSION,
  raise: AGGRESSION,
  allin: /\b(?:all[ _-]?in|shov(?:e|es|ing)|jam(?:s|ming)?)\b/i,
};

export function verbIn({ action }: Fields): Verb | undefined {
  const word = typeof action === 'string' ? action.toLowerCase().replace(/[\s_-]/g, '') : '';
  return VERBS.find((verb) => verb === (word === 'raiseto' ? 'raise' : word));
}

/** NaN unless the amount is plainly a number of chips. */
export function chipsIn({ amount, unit, units }: Fields): number {
  const statedUnit = unit ?? units ?? 'chips';
  if (typeof statedUnit !== 'string' || !/^chips?$/i.test(statedUnit)) return NaN;
  if (typeof amount === 'number') return Math.round(amount);
  const [, whole, fraction = ''] = (typeof amount === 'string' ? CHIPS.exec(amount.trim()) : null) ?? [];
  return whole === undefined ? NaN : Math.round(Number(whole.replaceAll(',', '') + fraction));
}

export function fieldsOfPhrase(phrase: string): Fields | undefined {
  const [, passive, action = passive, amount] =
    MOVE.exec(phrase.replace(LEAD_IN, '').replace(VERDICT, '')) ?? [];
  if (action === undefined) return undefined;
  return amount === undefined ? { action } : { action, amount };
}

export function namesAnother(prose: string, stated: Fields): boolean {
  const verb = verbIn(stated);
  if (!verb) return false;
  const [, total] = /\b(?:raise to|bet|make it) (\$?\d[\d,]*\d)/i.exec(prose) ?? [];
  const isSized = WORDS_FOR[verb] === AGGRESSION;
  if (isSized && total !== undefined && chipsIn({ amount: total }) !== chipsIn(stated)) return true;
  return Object.values(WORDS_FOR).some((words) => words !== WORDS_FOR[verb] && words.test(prose));
}
