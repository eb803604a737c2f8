import { closedObject, type Prompter, readingOf } from '#libs/game';
import type { AnswerForm, Fields } from '#libs/models';
import { STEP_TABLE } from '#libs/puzzle-dsl';
import { GRADES, INPUTS, LIMITS } from './generate-level.js';
import type { PuzzleAction, PuzzleView } from './puzzle-play.js';
import { readAnswer } from './read-answer.js';
import { RULE_STEPS } from './rule-steps.js';

export const PROMPT_VERSION = 1;

const STEPS = RULE_STEPS.map(([step]) => `- ${step!.op}: ${STEP_TABLE[step!.op].meaning}`).join('\n');

const RULES = `A hidden rule maps a list of integers to another list. Work it out, and predict its output for each challenge. You score only if every prediction is right.
The rule is 1 to ${GRADES} of these steps, one after the other, with small numbers as their settings. The first item has index 0.
${STEPS}
You may first ask for the outputs of inputs that you choose, one at a time, while you have queries left. Using them costs you nothing. A challenge cannot be queried.
Answer with one JSON object and nothing else. To ask: {"move":{"query":[1,2,3]}}. To finish, with one list for each challenge in order: {"move":{"answers":[[4,5],[6]]}}.`;

const lines = (cases: readonly { input: unknown; output: unknown }[]) =>
  cases.map(({ input, output }) => `${JSON.stringify(input)} -> ${JSON.stringify(output)}`);

/** A prompt only grows at its end within a level, so that a provider can cache the rest. */
export const prompter: Prompter<PuzzleView> = {
  prompt({ level, challengeInputs, queries, queriesLeft }) {
    const { minItems, maxItems, minValue, maxValue } = level.io.input;
    const finish = `give "answers" for the ${challengeInputs.length} challenges`;
    const user = [
      `An input has ${minItems} to ${maxItems} integers from ${minValue} to ${maxValue}.`,
      'CHALLENGES',
      ...challengeInputs.map((input) => JSON.stringify(input)),
      'KNOWN OUTPUTS',
      ...lines(level.publicExamples),
      ...lines(queries),
      '',
      queriesLeft > 0
        ? `Queries left: ${queriesLeft}. Give a "query", or ${finish}.`
        : `No query is left, so ${finish}.`,
    ];
    return { system: RULES, user: user.join('\n') };
  },
};

/** Without the bounds, a small model can go on with a list until it is cut off. */
const ITEMS = { type: 'array', items: { type: 'integer' }, maxItems: INPUTS.maxItems };
const ANSWERS = { type: 'array', items: ITEMS, minItems: LIMITS.hiddenTests, maxItems: LIMITS.hiddenTests };

/**
 * Providers do not accept a choice of schemas at the top level, so it is nested. With both fields at the top, a small
 * model fills in both.
 */
export const ANSWER_SCHEMA = closedObject({
  move: { anyOf: [closedObject({ query: ITEMS }), closedObject({ answers: ANSWERS })] },
});

/** A model that is held to no schema may leave out the `move` around its answer. */
export const answerForm = (view: PuzzleView): AnswerForm<PuzzleAction> => ({
  schema: ANSWER_SCHEMA,
  keys: ['move', 'query', 'answers'],
  read(fields) {
    const { move } = fields;
    return readingOf(readAnswer(move && typeof move === 'object' ? (move as Fields) : fields, view));
  },
});
