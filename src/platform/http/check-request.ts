import { type ArgumentMetadata, type PipeTransform, type Type, ValidationPipe } from '@nestjs/common';
import type { ValidationError } from 'class-validator';
import { Refusal } from '../errors/refusal.js';
import { closedObjects, FROM_URL } from './field.js';
import { restoreFreeObjects } from './free-object.js';

const MAX_PROBLEMS_LISTED = 10;
const MAX_QUOTED_LENGTH = 60;

interface Problem {
  pointer: string;
  message: string;
}

class BrokenRules extends Error {
  constructor(readonly errors: ValidationError[]) {
    super();
  }
}

const validationPipe = (groups?: string[]) =>
  new ValidationPipe({
    transform: true,
    transformOptions: { groups, exposeUnsetFields: false },
    whitelist: true,
    stopAtFirstError: true,
    validationError: { target: true },
    exceptionFactory: (errors) => new BrokenRules(errors),
  });

const PIPES = { body: validationPipe(), url: validationPipe([FROM_URL]) };

/**
 * Sends `@Body()`, `@Query()` and `@Param()` classes through Nest's `ValidationPipe`, and words its errors as the
 * contracts do. A parameter typed `unknown` arrives unchecked.
 */
export class CheckRequestPipe implements PipeTransform {
  /** Query classes that have been seen to need no parameter. Most moves send none. */
  private readonly allOptional = new Set<Type>();

  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if (!metatype || metatype === Object || data !== undefined || type === 'custom') return value;
    if (type === 'body') return checkBody(metatype, value);
    return this.checkUrl(metatype as Type<object>, { ...(value as object) });
  }

  private async checkUrl(model: Type<object>, values: object): Promise<object> {
    const isEmpty = Object.keys(values).length === 0;
    if (isEmpty && this.allOptional.has(model)) return new model();
    const checked = await checkFields(PIPES.url, model, values);
    if (isEmpty) this.allOptional.add(model);
    return checked;
  }
}

/** A missing body counts as `{}`. */
export async function checkBody<Model extends object>(
  model: Type<Model>,
  body: unknown = {},
): Promise<Model> {
  if (body instanceof Refusal) throw body;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refusal('invalid', 'INVALID_REQUEST', 'The body must be a JSON object.');
  }
  return checkFields(PIPES.body, model, body);
}

async function checkFields<Model extends object>(
  pipe: ValidationPipe,
  model: Type<Model>,
  sent: object,
): Promise<Model> {
  let checked: Model;
  let problems: Problem[] = [];
  try {
    // The pipe deletes fields from what it is given.
    const copy = Object.values(sent).some(isNested) ? structuredClone(sent) : { ...sent };
    checked = (await pipe.transform(copy, { type: 'body', metatype: model })) as Model;
  } catch (error) {
    if (!(error instanceof BrokenRules)) throw error;
    checked = error.errors[0]!.target as Model;
    problems = listProblems(error.errors, []);
  }
  restoreFreeObjects(checked, sent);
  const closed = closedObjects.get(model);
  if (closed) {
    const unknown = unknownFields(checked, sent).map((path) => unknownAt(path, closed.quoteUnknownFields));
    // What is inside a field of the wrong type does not matter.
    const isInsideProblem = ({ pointer }: Problem) =>
      problems.some((outer) => `${pointer}/`.startsWith(`${outer.pointer}/`));
    problems.push(...unknown.filter((problem) => !isInsideProblem(problem)));
  }
  if (problems.length === 0) return checked;

  const details = problems.slice(0, MAX_PROBLEMS_LISTED);
  throw new Refusal('invalid', 'INVALID_REQUEST', details.map(({ message }) => message).join(' '), {
    details,
  });
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** class-validator's messages give a field's name without its path. */
function listProblems(errors: ValidationError[], parent: string[]): Problem[] {
  return errors.slice(0, MAX_PROBLEMS_LISTED).flatMap(({ property, constraints = {}, children = [] }) => {
    const path = [...parent, property];
    const [message] = Object.values(constraints);
    if (message === undefined) return listProblems(children, path);
    const flaw = message.startsWith(`${property} `) ? message.slice(property.length) : `: ${message}`;
    return [problemAt(path, flaw)];
  });
}

/**
 * Finds the fields that the whitelist removed. `forbidNonWhitelisted` cannot be set for one class, and misses a name
 * such as "toString".
 */
function unknownFields(read: unknown, sent: unknown): string[][] {
  if (read === sent || !isNested(sent) || !isNested(read)) return [];
  return Object.entries(sent)
    .flatMap(([name, value]) =>
      Object.hasOwn(read, name)
        ? unknownFields((read as Record<string, unknown>)[name], value).map((path) => [name, ...path])
        : [[name.slice(0, MAX_QUOTED_LENGTH).toWellFormed()]],
    )
    .slice(0, MAX_PROBLEMS_LISTED);
}

function unknownAt(path: string[], quote: boolean): Problem {
  return quote
    ? problemAt(path, ' is not a known field')
    : problemAt(path.slice(0, -1), ' has an unknown field');
}

function problemAt(path: string[], flaw: string): Problem {
  return {
    pointer: path.map((step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
    message: `${path.length > 0 ? path.join('.') : 'The body'}${flaw}.`,
  };
}
