import { illegal, malformed, quote, type Reading } from '#libs/game';
import { judge, MAX_DIARY_CHARACTERS, MAX_SAY_CHARACTERS } from '#libs/qualifier-kernel';
import { storable } from '#libs/sandbox';
import type { QualifierAction, QualifierView } from './qualifier-play.js';

const TEXT_LIMITS = { say: MAX_SAY_CHARACTERS, diary: MAX_DIARY_CHARACTERS };

/** Reads an action as the live API does, except that the diary may be left out. */
export function readAnswer(
  answer: Readonly<Record<string, unknown>>,
  view: QualifierView,
): Reading<QualifierAction> {
  const { verb, args } = answer;
  if (typeof verb !== 'string')
    return malformed(`The verb must be that of one of legal_actions, not ${quote(verb)}.`);
  const texts: { say?: string; diary?: string } = {};
  for (const field of ['say', 'diary'] as const) {
    const text = answer[field] ?? '';
    const most = TEXT_LIMITS[field];
    if (typeof text !== 'string' || (text.length > most && Array.from(text).length > most)) {
      return malformed(`"${field}" must be text of ${most} characters at most.`);
    }
    if (text.trim() !== '') texts[field] = storable(text, Infinity);
  }
  const judgement = judge(view.observation, { verb, args: args ?? {} });
  if (judgement.ok) return { action: { ...judgement.action, ...texts } };
  const { rule, message, known_verbs: verbs } = judgement.refusal;
  if (verbs) return malformed(`The verb must be one of ${verbs.join(', ')}, not ${quote(verb)}.`);
  return rule === 'bad_args' ? malformed(message) : illegal(message);
}
