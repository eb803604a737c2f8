import { illegal, malformed, type Reading } from '#libs/game';
import { type Items, sameOutput, whyIllegal } from '#libs/puzzle-dsl';
import type { PuzzleAction, PuzzleView } from './puzzle-play.js';

const isItems = (value: unknown): value is Items => Array.isArray(value) && value.every(Number.isSafeInteger);

/** JSON has no -0, and the rules have none either. */
const plain = (items: Items): Items => items.map((item) => item + 0);

/** No message quotes the answer, so a model may be shown it. */
export function readAnswer(
  { query = null, answers = null }: Readonly<Record<string, unknown>>,
  { level, challengeInputs, queriesLeft }: PuzzleView,
): Reading<PuzzleAction> {
  if ((query === null) === (answers === null)) return malformed('Give exactly one of "query" and "answers".');
  if (answers !== null) {
    const { length } = challengeInputs;
    if (Array.isArray(answers) && answers.length === length && answers.every(isItems)) {
      // No step makes a list longer, so one item too many is as wrong as any number.
      return {
        action: { answers: answers.map((answer) => plain(answer.slice(0, level.io.input.maxItems + 1))) },
      };
    }
    return malformed(`"answers" must be ${length} lists of integers, one for each of challengeInputs.`);
  }
  if (!isItems(query)) return malformed('"query" must be a list of integers.');
  if (queriesLeft === 0) return illegal('No query is left, so give "answers".');
  const flaw = whyIllegal(query, level.io.input);
  if (flaw) return illegal(flaw);
  if (challengeInputs.some((input) => sameOutput(input, query)))
    return illegal('A challenge cannot be queried.');
  return { action: { query: plain(query) } };
}
