import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import { NotEquals, ValidateIf, ValidateNested } from 'class-validator';
import { freeObject } from './free-object.js';
import { saying, type Shape } from './shapes.js';

interface FieldNotes {
  description?: string;
  example?: unknown;
}

/** The class-transformer group of values that came from a URL. */
export const FROM_URL = 'url';

/** A field of an answer, which is documented and never checked. */
export const ApiField = (shape: Shape, notes: FieldNotes = {}): PropertyDecorator =>
  ApiProperty({ ...documented(shape), ...notes, required: true });

export const ApiOptionalField = (shape: Shape, notes: FieldNotes = {}): PropertyDecorator =>
  ApiProperty({ ...documented(shape), ...notes, required: false });

/** A required field of a request: `@ApiProperty` and the shape's class-validator decorators. */
export const Field = (shape: Shape, notes?: FieldNotes): PropertyDecorator =>
  applyDecorators(ApiField(shape, notes), NotEquals(undefined, saying('is required')), ...checks(shape));

/** A field that may be left out. An initial value on the property is its default. `null` is not "left out". */
export const OptionalField = (shape: Shape, notes?: FieldNotes): PropertyDecorator =>
  applyDecorators(
    ApiOptionalField(shape, notes),
    ValidateIf((_, value) => value !== undefined),
    ...checks(shape),
  );

/** The request classes that refuse fields they do not declare, at any depth. All others ignore them. */
export const closedObjects = new Map<Class, { quoteUnknownFields: boolean }>();

export function ClosedObject({ quoteUnknownFields = true } = {}) {
  return (model: Class): void => void closedObjects.set(model, { quoteUnknownFields });
}

function checks(shape: Shape): PropertyDecorator[] {
  const { model, fromQuery } = shape;
  if (model) return [...shape.rules(), Type(model), ValidateNested()];
  if (!fromQuery) return shape.rules();
  const read = ({ value }: { value: unknown }) => (typeof value === 'string' ? fromQuery(value) : value);
  return [...shape.rules(), Transform(read, { groups: [FROM_URL] })];
}

function documented({ schema, model }: Shape): object {
  const stated = Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
  if (!model || model === freeObject) return stated;
  delete stated.items;
  // Swagger knows a lazy class by its function being named "type".
  return { ...stated, type: () => (schema.type === 'array' ? [model()] : model()) };
}
