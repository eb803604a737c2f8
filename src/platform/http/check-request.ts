import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { Refusal } from '../errors/refusal.js';
import { closedObjects, FROM_QUERY } from './field.js';

const MAX_PROBLEMS_LISTED = 10;
const MAX_QUOTED_LENGTH = 60;

interface Problem {
  pointer: string;
  message: string;
}

/** Checks `@Body()` and `@Query()` against the parameter's class. One typed `unknown` arrives unchecked. */
export class CheckRequestPipe implements PipeTransform {
  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if (!metatype || metatype === Object || data !== undefined) return value;
    if (type === 'body') return checkBody(metatype, value);
    return type === 'query' ? checkFields(metatype, { ...(value as object) }, [FROM_QUERY]) : value;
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
  const closed = closedObjects.get(model);
  const instance = plainToInstance(model, plain, { groups });
  const errors = validateSync(instance, {
    whitelist: true,
    forbidNonWhitelisted: closed !== undefined,
    forbidUnknownValues: false,
    stopAtFirstError: true,
  });
  if (closed) errors.push(...inheritedNames(plain));
  if (errors.length === 0) return instance;

  const problems = listProblems(errors, [], closed?.quoteUnknownFields ?? true).slice(0, MAX_PROBLEMS_LISTED);
  const message = problems.map((problem) => problem.message).join(' ');
  throw new Refusal('invalid', 'INVALID_REQUEST', message, { details: problems });
}

// class-transformer silently skips names that every object inherits, but they are unknown fields like any other.
function inheritedNames(plain: object): ValidationError[] {
  return Object.keys(plain)
    .filter((property) => property in Object.prototype)
    .map((property) => ({ property, constraints: { whitelistValidation: '' } }));
}

function listProblems(errors: ValidationError[], parent: string[], quoteUnknown: boolean): Problem[] {
  return errors.slice(0, MAX_PROBLEMS_LISTED).flatMap(({ property, constraints = {}, children = [] }) => {
    const path = [...parent, property.slice(0, MAX_QUOTED_LENGTH).toWellFormed()];
    if (constraints.shape) return [problemAt(path, constraints.shape)];
    if (!('whitelistValidation' in constraints)) return listProblems(children, path, quoteUnknown);
    return [
      quoteUnknown ? problemAt(path, 'is not a known field') : problemAt(parent, 'has an unknown field'),
    ];
  });
}

function problemAt(path: string[], flaw: string): Problem {
  return {
    pointer: path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
    message: `${path.length > 0 ? path.join('.') : 'The body'} ${flaw}.`,
  };
}
