import type { Type } from '@nestjs/common';
import type { SchemaObject } from '@nestjs/swagger';
import { isISO8601, isUUID } from 'class-validator';
import { whyUnstorable } from './json-body.js';

/** What a field may hold: its schema for the OpenAPI document and its check for requests, stated once. */
export interface Shape {
  schema: SchemaObject;
  /** Completes the sentence "<field> ...", or is undefined for a good value. Never quotes the value. */
  flawOf(value: unknown): string | undefined;
  /** How to read the value from a query string, where everything is text. */
  fromQuery?(text: string): unknown;
  /** The class whose own fields describe this object, or the objects in this list. */
  model?: () => Type;
}

interface Range {
  min?: number;
  max?: number;
}

const numberFromQuery = (text: string) => (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text);
const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isWithin = (size: number, { min = -Infinity, max = Infinity }: Range) => size >= min && size <= max;

function inWords({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? '' : ` at most ${max}`;
  if (max === undefined) return ` at least ${min}`;
  return min === max ? ` exactly ${min}` : ` from ${min} to ${max}`;
}

export const integer = (range: Range = {}): Shape => ({
  schema: { type: 'integer', minimum: range.min, maximum: range.max },
  fromQuery: numberFromQuery,
  flawOf(value) {
    if (!Number.isInteger(value)) return 'must be an integer';
    if (!isWithin(value as number, range)) return `must be${inWords(range)}`;
    return Number.isSafeInteger(value) ? undefined : 'is past the safe integer range (2^53 - 1)';
  },
});

export const number = (range: Range = {}): Shape => ({
  schema: { type: 'number', minimum: range.min, maximum: range.max },
  fromQuery: numberFromQuery,
  flawOf(value) {
    if (typeof value !== 'number') return 'must be a number';
    return isWithin(value, range) ? undefined : `must be${inWords(range)}`;
  },
});

export const boolean = (): Shape => ({
  schema: { type: 'boolean' },
  fromQuery: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  flawOf: (value) => (typeof value === 'boolean' ? undefined : 'must be true or false'),
});

/** Lengths count code points, as JSON Schema does. */
export const text = ({ pattern, ...length }: Range & { pattern?: RegExp } = {}): Shape => ({
  schema: { type: 'string', minLength: length.min, maxLength: length.max, pattern: pattern?.source },
  flawOf(value) {
    if (typeof value !== 'string') return 'must be a string';
    if (!isWithin(Array.from(value).length, length)) return `must be${inWords(length)} characters long`;
    if (pattern && !pattern.test(value)) return `must match ${pattern.source}`;
    const flaw = whyUnstorable(value);
    return flaw && `contains ${flaw}`;
  },
});

export const isUuid = (value: unknown): value is string => isUUID(value, 'loose');

export const uuid = (): Shape => ({
  schema: { type: 'string', format: 'uuid' },
  flawOf: (value) => (isUuid(value) ? undefined : 'must be a UUID'),
});

export const dateTime = (): Shape => ({
  schema: { type: 'string', format: 'date-time' },
  flawOf: (value) =>
    isISO8601(value, { strict: true }) && /^\d{4}-/.test(value as string) && Date.parse(value as string) >= 0
      ? undefined
      : 'must be a time since 1970, such as 2027-01-31T18:00:00Z',
});

export const choice = (options: readonly (string | number | boolean)[]): Shape => ({
  schema: { type: typeof options[0], enum: [...options] },
  flawOf: (value) =>
    options.includes(value as string) ? undefined : `must be one of: ${options.join(', ')}`,
});

/** An object whose fields are declared by a class. */
export const object = (model: () => Type): Shape => ({
  schema: {},
  model,
  flawOf: (value) => (isObject(value) ? undefined : 'must be an object'),
});

/** An object that something else judges, passed on exactly as it was sent. */
export const anyObject = (schema: SchemaObject = {}): Shape => ({
  schema: { type: 'object', additionalProperties: true, ...schema },
  flawOf: (value) => (isObject(value) ? undefined : 'must be an object'),
});

export const list = (item: Shape, length: Range = {}): Shape => ({
  schema: { type: 'array', items: item.schema, minItems: length.min, maxItems: length.max },
  model: item.model,
  flawOf(value) {
    if (!Array.isArray(value)) return 'must be an array';
    if (!isWithin(value.length, length)) return `must have${inWords(length)} items`;
    const index = value.findIndex((element) => item.flawOf(element) !== undefined);
    return index < 0 ? undefined : `item ${index} ${item.flawOf(value[index])!}`;
  },
});

export const nullable = (shape: Shape): Shape => ({
  ...shape,
  schema: { ...shape.schema, nullable: true },
  flawOf: (value) => (value === null ? undefined : shape.flawOf(value)),
});
