import type { SchemaObject } from '@nestjs/swagger';
import { choice, integer, list, Satisfies, saying, type Shape } from '../../../platform/http/shapes.js';

export const count = () => integer({ min: 0 });
export const ordinal = () => integer({ min: 1 });
export const alwaysTrue = () => choice([true]);
export const integerArray = () => list(integer());

const isRun = (item: unknown) =>
  Array.isArray(item) && item.length === 2 && item.every(Number.isSafeInteger) && item[1] >= 1;

const isOutput = (value: unknown) =>
  Array.isArray(value) && (value.every(Number.isSafeInteger) || value.every(isRun));

const RUN_SCHEMA = {
  type: 'array',
  prefixItems: [{ type: 'integer' }, { type: 'integer', minimum: 1 }],
  items: { type: 'integer' },
  minItems: 2,
  maxItems: 2,
} as SchemaObject;

/** `anyOf`, because the empty array is of both kinds. */
export const puzzleOutput = (): Shape => ({
  schema: {
    anyOf: [
      { type: 'array', items: { type: 'integer' } },
      { type: 'array', items: RUN_SCHEMA },
    ],
  },
  rules: (options) => [
    Satisfies(
      isOutput,
      saying(
        'must be an array of safe integers, or of [value, count] pairs with a count of at least 1',
        options,
      ),
    ),
  ],
});
