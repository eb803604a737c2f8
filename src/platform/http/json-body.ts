import { Refusal } from '../errors/refusal.js';

export const MAX_BODY_DEPTH = 32;
export const MAX_BODY_VALUES = 50_000;
/** class-transformer's time grows with the square of an object's fields. */
export const MAX_OBJECT_FIELDS = 1000;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Returns the body as a value, `undefined` when it is empty, or a refusal. The refusal is returned and not thrown, so
 * that credentials and rate limits are checked first. No message repeats anything from the body.
 */
export function readJsonBody(bytes: Uint8Array, contentType = ''): unknown {
  if (bytes.length === 0) return undefined;
  if (!JSON_TYPE.test(contentType)) {
    return new Refusal(
      'unsupported-type',
      'UNSUPPORTED_MEDIA_TYPE',
      'Content-Type must be application/json.',
    );
  }
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    return new Refusal('invalid', 'INVALID_JSON', describeParseError(error));
  }
  return firstExcess(value) ?? value;
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function whyUnstorable(text: string): string | undefined {
  if (text.includes('\0')) return 'a NUL character (U+0000)';
  return text.isWellFormed() ? undefined : 'a lone surrogate, which is not valid Unicode';
}

function describeParseError(error: unknown): string {
  if (!(error instanceof SyntaxError)) return 'The body is not valid JSON: it is not UTF-8.';
  const position = /in JSON at position (\d+)( \(line \d+ column \d+\))?$/.exec(error.message)?.[1];
  return `The body is not valid JSON${position ? ` (at position ${position})` : ''}.`;
}

function firstExcess(body: unknown): Refusal | undefined {
  let values = 0;

  function inspect(value: unknown, depth: number): Refusal | undefined {
    if (++values > MAX_BODY_VALUES) {
      return new Refusal(
        'too-large',
        'BODY_TOO_LARGE',
        `The body holds more than ${MAX_BODY_VALUES} values.`,
      );
    }
    if (typeof value === 'string') {
      const flaw = whyUnstorable(value);
      return flaw ? new Refusal('invalid', 'INVALID_TEXT', `Text in the body contains ${flaw}.`) : undefined;
    }
    if (typeof value === 'number' && !Number.isFinite(value)) {
      return new Refusal('invalid', 'INVALID_NUMBER', 'A number in the body is too large to represent.');
    }
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth === MAX_BODY_DEPTH) {
      return new Refusal(
        'invalid',
        'BODY_TOO_DEEP',
        `The body is nested more than ${MAX_BODY_DEPTH} levels deep.`,
      );
    }
    const children: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat();
    if (!Array.isArray(value) && children.length > 2 * MAX_OBJECT_FIELDS) {
      const message = `An object in the body has more than ${MAX_OBJECT_FIELDS} fields.`;
      return new Refusal('too-large', 'BODY_TOO_LARGE', message);
    }
    for (const child of children) {
      const excess = inspect(child, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  }

  return inspect(body, 0);
}
