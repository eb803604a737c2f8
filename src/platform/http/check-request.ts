import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { Refusal } from '../errors/refusal.js';
import { closedObjects, FROM_QUERY } from './field.js';

const MAX_PROBLEMS_LISTED = 10;
const MAX_QUOTED_LENGTH = 60;

interface Problem {
  pointer: string;
  message: string;
}

// For each object, class-validator searches all the classes it knows for ancestors: a tenth of a move's cost.
// The options that could change its answer are always the same here.
const storage = getMetadataStorage();
const searchRules = storage.getTargetValidationMetadatas.bind(storage);
const rulesByModel = new Map<unknown, ReturnType<typeof searchRules>>();
storage.getTargetValidationMetadatas = (model, ...options) => {
  if (!rulesByModel.has(model)) rulesByModel.set(model, searchRules(model, ...options));
  return rulesByModel.get(model)!;
};

/** Checks `@Body()` and `@Query()` against the parameter's class. One typed `unknown` arrives unchecked. */
export class CheckRequestPipe implements PipeTransform {
  /** Query classes that have been seen to need no parameter. Most moves send none. */
  private readonly allOptional = new Set<Type>();

  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if (!metatype || metatype === Object || data !== undefined) return value;
    if (type === 'body') return checkBody(metatype, value);
    return type === 'query' ? this.checkQuery(metatype as Type<object>, { ...(value as object) }) : value;
  }

  private checkQuery(model: Type<object>, query: object): object {
    const isEmpty = Object.keys(query).length === 0;
    if (isEmpty && this.allOptional.has(model)) return new model();
    const checked = checkFields(model, query, [FROM_QUERY]);
    if (isEmpty) this.allOptional.add(model);
    return checked;
  }
}

/** A missing body counts as `{}`. */
export function checkBody<Model extends object>(model: Type<Model>, body: unknown = {}): Model {
  if (body instanceof Refusal) throw body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refusal('invalid', 'INVALID_REQUEST', 'The body must be a JSON object.');
  }
  return checkFields(model, body);
}

function checkFields<Model extends object>(model: Type<Model>, plain: object, groups?: string[]): Model {
  const instance = plainToInstance(model, plain, {
    groups,
    excludeExtraneousValues: true,
    exposeUnsetFields: false,
  });
  const problems = listProblems(
    validateSync(instance, { forbidUnknownValues: false, stopAtFirstError: true }),
    [],
  );
  const closed = closedObjects.get(model);
  if (closed)
    problems.push(
      ...unknownFields(instance, plain).map((path) => unknownAt(path, closed.quoteUnknownFields)),
    );
  if (problems.length === 0) return instance;

  const details = problems.slice(0, MAX_PROBLEMS_LISTED);
  throw new Refusal('invalid', 'INVALID_REQUEST', details.map(({ message }) => message).join(' '), {
    details,
  });
}

function listProblems(errors: ValidationError[], parent: string[]): Problem[] {
  return errors.slice(0, MAX_PROBLEMS_LISTED).flatMap(({ property, constraints, children = [] }) => {
    const path = [...parent, property];
    return constraints?.shape ? [problemAt(path, constraints.shape)] : listProblems(children, path);
  });
}

/** The paths of what was sent but not read into the instance. */
function unknownFields(read: unknown, sent: unknown): string[][] {
  if (read === sent || typeof sent !== 'object' || sent === null) return [];
  return Object.entries(sent)
    .flatMap(([name, value]) =>
      Object.hasOwn(read as object, name)
        ? unknownFields((read as Record<string, unknown>)[name], value).map((path) => [name, ...path])
        : [[name.slice(0, MAX_QUOTED_LENGTH).toWellFormed()]],
    )
    .slice(0, MAX_PROBLEMS_LISTED);
}

function unknownAt(path: string[], quote: boolean): Problem {
  return quote
    ? problemAt(path, 'is not a known field')
    : problemAt(path.slice(0, -1), 'has an unknown field');
}

function problemAt(path: string[], flaw: string): Problem {
  return {
    pointer: path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
    message: `${path.length > 0 ? path.join('.') : 'The body'} ${flaw}.`,
  };
}
