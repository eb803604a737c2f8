import type { z } from 'zod';
import { MAX_PROBLEMS } from './limits.js';

export interface Problem {
  /** A JSON pointer (RFC 6901) into the level package. */
  pointer: string;
  message: string;
}

const LONGEST_QUOTE = 40;

const TYPE_NAMES: Record<string, string> = {
  int: 'an integer',
  number: 'an integer',
  string: 'text',
  array: 'an array',
  object: 'an object',
};

const shortened = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}...` : text;

function quoted(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(shortened(value));
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}

const anyOf = (values: readonly unknown[]) =>
  `${values.length > 1 ? 'one of ' : ''}${values.map(quoted).join(', ')}`;

const expecting = (wanted: string, found: unknown) =>
  found === undefined ? `Is missing. Add it as ${wanted}.` : `Must be ${wanted}, not ${quoted(found)}.`;

function outOfRange(side: string, limit: number | bigint, origin: string, found: unknown): string {
  const plural = limit === 1 ? '' : 's';
  if (origin === 'array') return `Must have ${side} ${limit} item${plural}.`;
  if (origin === 'string') return `Must have ${side} ${limit} character${plural}.`;
  return expecting(`${side} ${limit}`, found);
}

function sentenceFor(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return expecting(TYPE_NAMES[issue.expected] ?? issue.expected, issue.input);
    case 'invalid_value':
      return expecting(anyOf(issue.values), issue.input);
    case 'too_small':
      return outOfRange('at least', issue.minimum, issue.origin, issue.input);
    case 'too_big':
      return outOfRange('at most', issue.maximum, issue.origin, issue.input);
    case 'invalid_union':
      return expecting(
        anyOf(issue.options as unknown[]),
        (issue.input as Record<string, unknown>)[issue.discriminator!],
      );
    default:
      return undefined;
  }
}

const pointerTo = (path: PropertyKey[]) =>
  path.map((key) => `/${shortened(String(key)).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  if (issue.code !== 'unrecognized_keys') return [{ pointer: pointerTo(issue.path), message: issue.message }];
  return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => ({
    pointer: pointerTo([...issue.path, key]),
    message: 'Is not a field that belongs here. Remove it, or check its spelling.',
  }));
}

/** The parsed value, or one problem for each place where it departs from the schema. */
export function parseOrExplain<Value>(schema: z.ZodType<Value>, value: unknown) {
  const { data, error } = schema.safeParse(value, { error: sentenceFor });
  // The last complaint about a place is the most specific, such as our range after that of the safe integers.
  const byPointer = new Map(error?.issues.flatMap(problemsOf).map((problem) => [problem.pointer, problem]));
  return { data, problems: [...byPointer.values()] };
}

export function capped(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const more = { pointer: '', message: 'There are more problems. Fix these and check again.' };
  return [...problems.slice(0, MAX_PROBLEMS - 1), more];
}

/** One indented line for each, for a terminal. A pointer can quote the author's keys, so it is escaped. */
export const describeProblems = (problems: Problem[]): string =>
  problems
    .map(({ pointer, message }) => `  ${JSON.stringify(pointer).slice(1, -1) || '(the package)'}: ${message}`)
    .join('\n');
