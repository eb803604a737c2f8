import type { AnswerForm, Fields } from './answer-form.js';
import type { FoundObject } from './find-objects.js';

/** This character replaces each JSON object in the reply's prose. */
const OBJECT = '\uE000';
const MAX_PHRASE_LENGTH = 200;
const MAX_NESTING = 8;

const MARKER =
  /^(?:(?:so|thus|therefore),? )?(?:(?:my|the) )?(?:(?:final|best) )?(?:answer|action|decision|move|choice)(?: is:?| ?:) ?/i;
const ANSWER_KEY =
  /^(?:(?:my|final|best)[_ ]?)?(?:answer|action|decision|move|choice|arguments|parameters|response|result|output)$/;
const LIST_ITEM = /^(?:[-*•]|\d+[.)]) /;
/**
 * The first pattern matches the end of a clause that introduces an answer. The second matches words that introduce
 * something else.
 */
const INTRODUCES = /(?:^|:|\b(?:is|so|thus|therefore|choose|play|pick|go with|answer|I|I'll|will))$/i;
const DOUBTS =
  /n['’]t\b|\b(?:not|never|no|avoid\w*|reject\w*|instead of|rather than|otherwise|else|second|fallback|could|would(?! (?:play|choose|pick|go with|answer))|might|may|maybe|perhaps|if|unless|options?|alternative\w*|examples?|such as|like|template|consider\w*|tempt\w*|mistake|wrong|bad|worst|last|previous|was|opponent\S*)\b/i;
/** What may follow an answer in its own sentence. */
const CLOSES = /^[\s.!,\]]*(?:$|(?:because|since)\b)/i;

/** A place where a reply names a move. */
export interface Statement {
  readonly fields: Fields;
  /** Said in words, which may leave out a part that an object gives. */
  readonly isPhrase: boolean;
  /** Given as the answer, and not only mentioned. */
  readonly isAsserted: boolean;
  readonly sentence: number;
}

export interface Sentence {
  readonly text: string;
  /** It begins as "Final answer:" does. */
  readonly isMarked: boolean;
  readonly isListed: boolean;
}

/** Splits a reply into sentences, and finds every move that they state. */
export function statementsIn(
  text: string,
  objects: readonly FoundObject[],
  form: AnswerForm<unknown>,
): { sentences: Sentence[]; statements: Statement[] } {
  const between = [0, ...objects.map(({ end }) => end)].map((from, index) =>
    text.slice(from, objects[index]?.start).replaceAll(OBJECT, ' '),
  );
  const sentences = sentencesOf(between.join(OBJECT));
  let nextObject = 0;
  const statements = sentences.flatMap(({ text: words, isMarked, isListed }, sentence): Statement[] => {
    const earlier = sentences[sentence - 1]?.text ?? '';
    const parts = words.replace(MARKER, '').split(OBJECT);
    const isLeadIn = /[^.!?\uE000]$/.test(earlier);
    const isBroughtIn = isMarked || (!isListed && !(isLeadIn && DOUBTS.test(lastClause(earlier))));
    if (parts.length === 1) {
      const fields = isListed && !isMarked ? undefined : fieldsOfPhrase(parts[0]!, form);
      // A bare word between other sentences may be a heading or a thought.
      const standsOut =
        isMarked || words.startsWith('I') || sentence === 0 || sentence === sentences.length - 1;
      return fields ? [{ fields, isPhrase: true, isAsserted: isBroughtIn && standsOut, sentence }] : [];
    }
    return parts.slice(1).flatMap((after, index) => {
      const leadIn = lastClause(parts[index]!);
      const isAsserted = isBroughtIn && INTRODUCES.test(leadIn) && !DOUBTS.test(leadIn) && CLOSES.test(after);
      return statementsInValue(objects[nextObject++]!.value, form, { isAsserted, sentence });
    });
  });
  return { sentences, statements };
}

function sentencesOf(prose: string): Sentence[] {
  const lines = prose
    .replace(/```\w*|<\|\w{1,30}\|>(?:assistant\b)?|<\/?(?!answer>)\w{1,30}>|<\/answer>/gi, '\n')
    .replace(/<answer>/gi, '\nAnswer: ')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.flatMap((line) => {
    const plain = line
      .replace(LIST_ITEM, '')
      .replace(/\\(?:boxed|text\w*|mathrm)|\$(?!\d)|[*`#{}[\]\\]/g, '');
    return plain
      .split(/(?<=[.!?]) |(?=\bfinal answer ?:)/i)
      .map((text) => text.trim())
      .filter(Boolean)
      .map((text) => ({ text, isMarked: MARKER.test(text), isListed: LIST_ITEM.test(line) }));
  });
}

const lastClause = (words: string) =>
  words
    .slice(-MAX_PHRASE_LENGTH)
    .split(/[,;] (?=\S)/)
    .at(-1)!
    .trim();

function fieldsOfPhrase(words: string, form: AnswerForm<unknown>): Fields | undefined {
  const [phrase] = words.slice(0, MAX_PHRASE_LENGTH).split(/,? (?:because|since)\b/i);
  return form.fieldsOfPhrase?.(phrase!.replace(/["'“”](?!\w)|(?<!\w)["'“”]|[.!]+$/g, '').trim());
}

type Place = Pick<Statement, 'isAsserted' | 'sentence'>;

/**
 * Finds an object's own answer, and those under keys such as `decision`. A move under another key, such as `rejected`,
 * is ignored if the object has its own answer, and otherwise counts only as a mention.
 */
function statementsInValue(value: unknown, form: AnswerForm<unknown>, place: Place, depth = 0): Statement[] {
  if (typeof value !== 'object' || value === null || depth > MAX_NESTING) return [];
  const entries = Object.entries(value).map(([key, inner]) => [key.toLowerCase(), inner as unknown] as const);
  const hasOwn = entries.some(([key]) => form.keys.includes(key));
  const nested = entries.flatMap(([key, inner]): Statement[] => {
    if (form.keys.includes(key)) return [];
    if (!ANSWER_KEY.test(key)) {
      return hasOwn ? [] : statementsInValue(inner, form, { ...place, isAsserted: false }, depth + 1);
    }
    if (typeof inner !== 'string') return statementsInValue(inner, form, place, depth + 1);
    const fields = fieldsOfPhrase(inner, form);
    return fields
      ? [{ fields: { ...Object.fromEntries(entries), ...fields }, isPhrase: true, ...place }]
      : [];
  });
  return hasOwn ? [{ fields: Object.fromEntries(entries), isPhrase: false, ...place }, ...nested] : nested;
}
