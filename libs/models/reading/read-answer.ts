import { isDeepStrictEqual } from 'node:util';
import type { AnswerForm, Reading } from './answer-form.js';
import { findObjects } from './find-objects.js';
import { type Sentence, type Statement, statementsIn } from './statements.js';
import { withoutReasoning } from './without-reasoning.js';

const TAKES_BACK =
  /^(?:no|nope|wait|hmm+|actually|but|however|instead|correction|scratch that|never ?mind|on (?:second thought|reflection))\b|\b(?:but|however|instead|rather|mistake|wrong|bad|blunder|foolish|reckless|unwise|too (?:loose|risky)|(?:that|this|it) would be|(?:I|we) (?:will|would|should|do|can) ?not|(?:I|we) (?:wo|would|should|do|ca)n['’]t)\b/i;

/**
 * Reads a reply that ended by itself. It forgives wording, but never picks among moves: every move that the reply
 * states must be the same one, it must be given as the answer, and nothing after it may put it in doubt.
 */
export function readAnswer<Answer>(reply: string, form: AnswerForm<Answer>): Reading<Answer> {
  const reading = readWithoutReminder(reply, form);
  if (reading.ok || !form.reminder) return reading;
  return unusable(reading.unusable.code, `${reading.unusable.message} ${form.reminder}`);
}

const unusable = (code: string, message: string): Reading<never> => ({
  ok: false,
  unusable: { code, message },
});

/** A "because" clause after an answer can retract it, just as a later sentence can. */
const reasonIn = ({ text }: Sentence): Sentence => ({
  text: /.\b(?:because|since)\b(.*)/i.exec(text)?.[1] ?? '',
  isMarked: false,
  isListed: false,
});

function readWithoutReminder<Answer>(reply: string, form: AnswerForm<Answer>): Reading<Answer> {
  const wanted = `one JSON object with ${form.keys.map((key) => `"${key}"`).join(' or ')}, and nothing else`;
  const noAnswer = unusable('no-answer', `It gave no clear answer. Give ${wanted}.`);
  const several = unusable('several-answers', `It named more than one move. Give ${wanted}.`);

  // If the whole reply is one object, a mark such as `<think>` in it is only part of a string.
  const whole = reply.trim();
  const [first] = whole.startsWith('{') ? (findObjects(whole) ?? []) : [];
  const text = first?.start === 0 && first.end === whole.length ? whole : withoutReasoning(whole);
  const objects = findObjects(text);
  if (!objects) return noAnswer;
  const { sentences, statements } = statementsIn(text, objects, form);
  const asserted = statements.filter(({ isAsserted }) => isAsserted);
  const last = asserted.at(-1);
  if (!last) return statements.length > 1 ? several : noAnswer;

  const chosen = asserted.findLast(({ isPhrase }) => !isPhrase) ?? last;
  const reading = form.read(chosen.fields);
  const agrees = ({ fields, isPhrase }: Statement) =>
    isDeepStrictEqual(form.read(isPhrase ? { ...chosen.fields, ...fields } : fields), reading);
  // A key that is left in the prose belongs to an object that could not be read, and which may be the true answer.
  const brokenObject = new RegExp(`["'“](?:${form.keys.join('|')})\\\\?["'”] ?:`, 'i');
  const namesAnother = ({ text: prose }: Sentence) => form.namesAnother?.(prose, chosen.fields) ?? false;
  const isInDoubt =
    sentences.some(
      (sentence) => brokenObject.test(sentence.text) || (sentence.isMarked && namesAnother(sentence)),
    ) ||
    [reasonIn(sentences[last.sentence]!), ...sentences.slice(last.sentence + 1)].some(
      (sentence) => sentence.isMarked || namesAnother(sentence) || TAKES_BACK.test(sentence.text),
    );
  return statements.every(agrees) && !isInDoubt ? reading : several;
}
