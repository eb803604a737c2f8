import { inspect } from 'node:util';
import type { z } from 'zod';

/** The first thing in a replay that does not follow from its seed and the rules. */
export class Difference extends Error {
  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`);
  }
}

const MAX_QUOTE_LENGTH = 120;

function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  const text = isNested(value)
    ? inspect(value, { breakLength: Infinity, compact: true })
    : JSON.stringify(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}...` : text;
}

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

interface Mismatch {
  path: PropertyKey[];
  found: unknown;
  expected: unknown;
}

/** Fields that only `found` has are ignored, since a later release may add some. */
function firstMismatch(found: unknown, expected: unknown): Mismatch | undefined {
  if (found === expected) return undefined;
  if (!isNested(found) || !isNested(expected) || Array.isArray(found) !== Array.isArray(expected)) {
    return { path: [], found, expected };
  }
  const keys = Array.isArray(expected)
    ? (Number(found.length) > expected.length ? (found as unknown as unknown[]) : expected).keys()
    : Object.keys(expected);
  for (const key of keys) {
    const mismatch = firstMismatch(found[key], expected[key]);
    if (mismatch) return { ...mismatch, path: [key, ...mismatch.path] };
  }
  return undefined;
}

const spell = (path: PropertyKey[]) =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');

const placeOf = (within: string | undefined, path: PropertyKey[]) =>
  [within, spell(path)].filter(Boolean).join(', ');

/** `within` names the hand or the turn that `found` is. */
export function requireSame(found: unknown, expected: unknown, within?: string): void {
  const mismatch = firstMismatch(found, expected);
  if (!mismatch) return;
  const problem = `the replay has ${quote(mismatch.found)} where ${quote(mismatch.expected)} belongs.`;
  throw new Difference(placeOf(within, mismatch.path), problem);
}

export function requireShape<Shape>(found: unknown, schema: z.ZodType<Shape>): Shape {
  const { data, error } = schema.safeParse(found);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Difference(spell(issue.path), `${issue.message}.`);
  return data!;
}

/** Gives the version. */
export function requireKnownVersion(field: string, found: unknown, ...known: number[]): number {
  const newest = Math.max(...known);
  if (typeof found === 'number' && found > newest) {
    throw new Difference(
      field,
      `${found} needs a later release of Agent Arena; this one knows ${known.join(', ')}.`,
    );
  }
  const version = known.find((one) => one === found) ?? newest;
  requireSame(found, version, field);
  return version;
}

/** What was found to hold, as labelled lines. */
export type Findings = [label: string, text: string][];
