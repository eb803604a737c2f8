import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Expose, Transform, Type } from 'class-transformer';
import { ValidateBy, ValidateIf, ValidateNested } from 'class-validator';
import type { Shape } from './shapes.js';

interface FieldNotes {
  description?: string;
  example?: unknown;
}

/** The class-transformer group of values that came from a query string. */
export const FROM_QUERY = 'query';

/** Declares a required field of a request or response class: documented, and checked when it comes in. */
export function Field(shape: Shape, notes: FieldNotes = {}): PropertyDecorator {
  return declareField(shape, notes, true);
}

/** A field that may be left out. An initial value on the property is its default. `null` is not "left out". */
export function OptionalField(shape: Shape, notes: FieldNotes = {}): PropertyDecorator {
  return applyDecorators(
    declareField(shape, notes, false),
    ValidateIf((_, value) => value !== undefined),
  );
}

/** The request classes that refuse fields they do not declare, at any depth. All others ignore them. */
export const closedObjects = new Map<Class, { quoteUnknownFields: boolean }>();

export function ClosedObject({ quoteUnknownFields = true } = {}) {
  return (model: Class): void => void closedObjects.set(model, { quoteUnknownFields });
}

function declareField(shape: Shape, notes: FieldNotes, required: boolean): PropertyDecorator {
  const flawOf = (value: unknown) => (value === undefined ? 'is required' : shape.flawOf(value));
  return applyDecorators(
    ApiProperty({ ...documented(shape), ...notes, required }),
    ValidateBy({
      name: 'shape',
      validator: {
        validate: (value) => flawOf(value) === undefined,
        defaultMessage: (context) => flawOf(context?.value) ?? '',
      },
    }),
    Expose(),
    Type(shape.model ?? (() => Unread)),
    shape.model ? ValidateNested() : Transform(asSent(shape)),
  );
}

function documented({ schema, model }: Shape): object {
  const stated = Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
  if (!model) return stated;
  delete stated.items;
  // Swagger knows a lazy class by its function being named "type".
  return { ...stated, type: () => (schema.type === 'array' ? [model()] : model()) };
}

/**
 * class-transformer takes a "constructor" key in a value of no stated class for its class. This one exposes no
 * field, so the value is not looked into, and `asSent` passes on the original.
 */
class Unread {
  declare readonly nothing: never;
}

function asSent(shape: Shape): Parameters<typeof Transform>[0] {
  return ({ obj, key, options }) => {
    const value = (obj as Record<string, unknown>)[key];
    const isQueryText = typeof value === 'string' && options.groups?.includes(FROM_QUERY);
    return isQueryText && shape.fromQuery ? shape.fromQuery(value) : value;
  };
}
