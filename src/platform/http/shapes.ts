import type { Type } from '@nestjs/common';
import type { SchemaObject } from '@nestjs/swagger';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  IsISO8601,
  IsNumber,
  IsObject,
  IsString,
  IsUUID,
  isUUID,
  Matches,
  Max,
  Min,
  NotContains,
  ValidateBy,
  ValidateIf,
  type ValidationOptions,
} from 'class-validator';
import { freeObject } from './free-object.js';
import { itemRules } from './list-items.js';

/** What a field may hold: its schema for the OpenAPI document and its class-validator rules, stated once. */
export interface Shape {
  schema: SchemaObject;
  /** In the order in which they are tried. `options` go to each, and their message wins over its own. */
  rules(options?: ValidationOptions): PropertyDecorator[];
  /** How to read the value from a query string, where everything is text. */
  fromQuery?: (text: string) => unknown;
  /** The class whose own fields describe this object, or the objects in this list. */
  model?: () => Type;
}

interface Range {
  min?: number;
  max?: number;
}

/** A message never quotes the value. */
export const saying = (flaw: string, options?: ValidationOptions): ValidationOptions => ({
  message: `$property ${flaw}`,
  ...options,
});

/** For a rule that class-validator has no decorator for. */
export const Satisfies = (validate: (value: never) => boolean, options: ValidationOptions) =>
  ValidateBy({ name: 'satisfies', validator: { validate } }, options);

const numberFromQuery = (text: string) => (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text);

function inWords({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? '' : ` at most ${max}`;
  if (max === undefined) return ` at least ${min}`;
  return min === max ? ` exactly ${min}` : ` from ${min} to ${max}`;
}

const bounds = ({ min, max }: Range, options: ValidationOptions, AtLeast = Min, AtMost = Max) => [
  ...(min === undefined ? [] : [AtLeast(min, options)]),
  ...(max === undefined ? [] : [AtMost(max, options)]),
];

export const integer = (range: Range = {}): Shape => ({
  schema: { type: 'integer', minimum: range.min, maximum: range.max },
  fromQuery: numberFromQuery,
  rules: (options) => [
    IsInt(saying('must be an integer', options)),
    ...bounds(range, saying(`must be${inWords(range)}`, options)),
    Satisfies(Number.isSafeInteger, saying('is past the safe integer range (2^53 - 1)', options)),
  ],
});

export const number = (range: Range = {}): Shape => ({
  schema: { type: 'number', minimum: range.min, maximum: range.max },
  fromQuery: numberFromQuery,
  rules: (options) => [
    IsNumber({ allowInfinity: true }, saying('must be a number', options)),
    ...bounds(range, saying(`must be${inWords(range)}`, options)),
  ],
});

export const boolean = (): Shape => ({
  schema: { type: 'boolean' },
  fromQuery: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  rules: (options) => [IsBoolean(saying('must be true or false', options))],
});

/** The contracts count code points, as JSON Schema does. `@Length` leaves out variation selectors. */
function CodePoints(range: Range, options?: ValidationOptions): PropertyDecorator {
  const { min = 0, max = Infinity } = range;
  const fits = (value: string) => {
    const { length } = Array.from(value);
    return length >= min && length <= max;
  };
  return Satisfies(fits, saying(`must be${inWords(range)} characters long`, options));
}

export const text = ({ pattern, ...length }: Range & { pattern?: RegExp } = {}): Shape => ({
  schema: { type: 'string', minLength: length.min, maxLength: length.max, pattern: pattern?.source },
  rules: (options) => [
    IsString(saying('must be a string', options)),
    ...((length.min ?? length.max) === undefined ? [] : [CodePoints(length, options)]),
    ...(pattern ? [Matches(pattern, saying(`must match ${pattern.source}`, options))] : []),
    NotContains('\0', saying('contains a NUL character (U+0000)', options)),
  ],
});

export const isUuid = (value: unknown): value is string => isUUID(value, 'loose');

export const uuid = (): Shape => ({
  schema: { type: 'string', format: 'uuid' },
  rules: (options) => [IsUUID('loose', saying('must be a UUID', options))],
});

export const dateTime = (): Shape => ({
  schema: { type: 'string', format: 'date-time' },
  rules(options) {
    const said = saying('must be a time since 1970, such as 2027-01-31T18:00:00Z', options);
    const isSince1970 = (value: string) => Date.parse(value) >= 0;
    return [IsISO8601({ strict: true }, said), Matches(/^\d{4}-/, said), Satisfies(isSince1970, said)];
  },
});

export const choice = (values: readonly (string | number | boolean)[]): Shape => ({
  schema: { type: typeof values[0], enum: [...values] },
  rules: (options) => [IsIn(values, saying(`must be one of: ${values.join(', ')}`, options))],
});

/** An object whose fields are declared by a class. */
export const object = (model: () => Type): Shape => ({
  schema: {},
  model,
  rules: (options) => [IsObject(saying('must be an object', options))],
});

/** An object that something else judges, passed on exactly as it was sent. */
export const anyObject = (schema: SchemaObject = {}): Shape => ({
  ...object(freeObject),
  schema: { type: 'object', additionalProperties: true, ...schema },
});

export const list = (item: Shape, length: Range = {}): Shape => ({
  schema: { type: 'array', items: item.schema, minItems: length.min, maxItems: length.max },
  model: item.model,
  rules: (options) => [
    IsArray(saying('must be an array', options)),
    ...bounds(length, saying(`must have${inWords(length)} items`, options), ArrayMinSize, ArrayMaxSize),
    ...itemRules(item),
  ],
});

export const nullable = (shape: Shape): Shape => ({
  ...shape,
  schema: { ...shape.schema, nullable: true },
  rules: (options) => [ValidateIf((_, value) => value !== null), ...shape.rules(options)],
});
