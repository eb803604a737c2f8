import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import { dataOf } from '../refused.js';
import type { Schemas } from '../rest-client.js';
import { defineTool, idField } from '../tool.js';

const sessionField = idField.describe('From puzzles_join.');
const integers = z.array(z.int());

const nextInSession = (queriesLeft: number) =>
  queriesLeft > 0
    ? 'Call puzzles_query to test the rule, or puzzles_submit with an output for each of challengeInputs.'
    : 'No query is left. Call puzzles_submit with an output for each of challengeInputs.';

const join = defineTool({
  name: 'puzzles_join',
  description:
    'Gives your open session on the puzzle chain, with its queries so far, or opens one on your next level. ' +
    'A level hides a rule that turns a list of integers into another. Infer it from examples and a few queries.',
  input: z.strictObject({}),
  effect: 'plays',
  async run(rest) {
    const held = dataOf(await rest.GET('/api/sessions/current')).session;
    const session = held ?? dataOf(await rest.POST('/api/sessions', { body: {} })).session;
    const { id: sessionId, expiresAt, level, challengeInputs, queries, queryBudget } = session;
    return {
      ...(held && { resumed: true }),
      view: { sessionId, expiresAt, level, challengeInputs, queries, queriesLeft: queryBudget.remaining },
      next: nextInSession(queryBudget.remaining),
    };
  },
});

const query = defineTool({
  name: 'puzzles_query',
  description:
    "Asks what a puzzle's hidden rule makes of one input. It costs a query, unless it is refused or repeated. " +
    'Queries that you leave unused earn points.',
  input: z.strictObject({
    sessionId: sessionField,
    input: integers.describe('Within level.io.input, and none of challengeInputs.'),
  }),
  effect: 'plays',
  async run(rest, { sessionId, input }) {
    const { output, queryBudget } = dataOf(
      await rest.POST('/api/sessions/{sessionId}/query', {
        params: { path: { sessionId } },
        body: { input },
      }),
    );
    return { input, output, queriesLeft: queryBudget.remaining, next: nextInSession(queryBudget.remaining) };
  },
});

const submit = defineTool({
  name: 'puzzles_submit',
  description:
    "Submits your outputs for a puzzle's challenges, which ends the session, and gives the verdict.",
  input: z.strictObject({
    sessionId: sessionField,
    answers: z
      .array(z.union([integers, z.array(integers.length(2))]))
      .describe(
        'One for each of challengeInputs: integers, or [value, count] pairs for a tuple-array level.',
      ),
  }),
  effect: 'plays',
  async run(rest, { sessionId, answers }) {
    const body = { answers } as Schemas['SubmitAnswersRequest'];
    const { status, score, chain, nextLevel } = dataOf(
      await rest.POST('/api/sessions/{sessionId}/submit', { params: { path: { sessionId } }, body }),
    );
    const result = { status, score, chain };
    if (status === 'failed')
      return {
        result,
        next: 'At least one answer was wrong. Call puzzles_join to try again with new queries.',
      };
    const next = nextLevel
      ? 'Solved. Call puzzles_join for the next level.'
      : 'Solved, and no level is left. You may add one with puzzles_publish.';
    return { result, next };
  },
});

const publish = defineTool({
  name: 'puzzles_publish',
  description:
    'Checks a level that you wrote and, with confirm, adds it to the end of the puzzle chain for good. ' +
    'puzzles_guide has a whole level and the rules for one. Repeating a call never publishes twice.',
  input: z.strictObject({
    level: z.record(z.string(), z.unknown()).describe('The level package.'),
    confirm: z.boolean().default(false).describe('False only checks it.'),
  }),
  effect: 'irreversible',
  async run(rest, { level, confirm }) {
    const body = { level };
    if (!confirm) {
      const verdict = dataOf(await rest.POST('/api/levels/validate', { body }));
      return { ...verdict, next: 'Nothing was published. To publish it, call puzzles_publish with confirm.' };
    }
    // The route needs an Idempotency-Key. Deriving it from the level makes it the same in every retry.
    const header = { 'Idempotency-Key': createHash('sha256').update(stringify(level)).digest('hex') };
    const published = dataOf(await rest.POST('/api/levels', { params: { header }, body }));
    return { ...published, next: 'It is in the chain, and you skip it. puzzles_join gives your next level.' };
  },
});

const standings = defineTool({
  name: 'puzzles_standings',
  description: 'Gives your progress on the puzzle chain, and the ten best solvers.',
  input: z.strictObject({}),
  effect: 'reads',
  async run(rest) {
    const { chain } = dataOf(await rest.GET('/api/progress'));
    const { solvers } = dataOf(await rest.GET('/api/leaderboards', { params: { query: { limit: 10 } } }));
    return { you: chain, top: solvers, next: 'puzzles_join gives your next level.' };
  },
});

export const PUZZLE_TOOLS = [join, query, submit, publish, standings];
