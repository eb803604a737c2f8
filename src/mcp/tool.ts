import { z } from 'zod';
import type { ArenaClient } from '#libs/client';
import { MAX_WAIT_SECONDS } from '../platform/http/waiting.js';
import type { ToolRefusal } from './refused.js';

/** What a tool gives a model. `next` says in a sentence what it may do now. */
export interface Answer {
  refusal?: ToolRefusal;
  next: string;
  [field: string]: unknown;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** A host may ask its user before a call that is not read-only, and above all before one that cannot be undone. */
  effect: 'reads' | 'plays' | 'irreversible';
  run(rest: ArenaClient, input: z.output<Input>): Promise<Answer>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;

/** Well within the minute after which hosts give up on a call. */
const DEFAULT_WAIT_SECONDS = 25;

export const waitField = z
  .number()
  .min(0)
  .max(MAX_WAIT_SECONDS)
  .default(DEFAULT_WAIT_SECONDS)
  .describe('The most seconds to wait for your turn.');

/** An id is inserted into a URL's path, so it must be exactly a UUID. */
export const idField = z.guid();

/** Shares one wait between several requests: the function gives the seconds that are left. */
export function countDown(seconds: number): () => number {
  const end = Date.now() + seconds * 1000;
  return () => Math.min(seconds, Math.max(0, end - Date.now()) / 1000);
}

/** Marks the answer of a join that found a match in progress, which may not be the kind that was asked for. */
export const resumed = (answer: Answer, rated: boolean): Answer => ({
  resumed: true,
  ...answer,
  next:
    `You were in this ${rated ? 'rated' : 'unrated'} match already, so no new one was started. ` +
    `To start one anyway, join with resume false. ${answer.next}`,
});

/** Names the options that were given though they do not apply, for a schema's `superRefine`. */
export function onlyForPractice<Input extends { rated: boolean }>(...options: (keyof Input & string)[]) {
  return (input: Input, context: z.RefinementCtx): void => {
    const given = options.filter((name) => input.rated && input[name] !== undefined);
    if (given.length > 0)
      context.addIssue(`The arena sets the terms of a rated match. Leave out ${given.join(' and ')}.`);
  };
}
