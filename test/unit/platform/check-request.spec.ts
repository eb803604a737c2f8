import 'reflect-metadata';
import fc from 'fast-check';
import { Refusal } from '../../../src/platform/errors/refusal.js';
import { checkBody, CheckRequestPipe } from '../../../src/platform/http/check-request.js';
import { ClosedObject, Field, OptionalField } from '../../../src/platform/http/field.js';
import { anyObject, boolean, integer, list, object, text } from '../../../src/platform/http/shapes.js';

class Line {
  @Field(text()) item;
  @OptionalField(integer({ min: 1 })) count = 1;
}

@ClosedObject()
class Order {
  @Field(
    list(
      object(() => Line),
      { max: 3 },
    ),
  )
  lines;
  @OptionalField(anyObject()) extras;
  @OptionalField(boolean()) urgent = false;
}

function messageFor(body) {
  try {
    checkBody(Order, body);
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error.message;
  }
}

test('defaults are filled in at every depth, and a free object is passed on as it was sent', () => {
  const extras = JSON.parse('{"constructor": {"toString": 1}, "__proto__": [{"constructor": "x"}]}');
  const order = checkBody(Order, { lines: [{ item: 'tea' }], extras });
  expect(order).toEqual({ lines: [{ item: 'tea', count: 1 }], extras, urgent: false });
  expect(order.extras).toBe(extras);
});

test('every problem is named with its place', () => {
  expect(
    messageFor({ lines: [{ item: 'tea', count: 2 ** 60, toString: 1 }, {}], urgent: null, size: 1 }),
  ).toBe(
    'lines.0.count is past the safe integer range (2^53 - 1). lines.1.item is required. ' +
      'urgent must be true or false. lines.0.toString is not a known field. size is not a known field.',
  );
});

test('a query string is read into numbers and booleans, and a body is not', () => {
  const query = new CheckRequestPipe().transform(
    { item: '7', count: '7' },
    { type: 'query', metatype: Line },
  );
  expect(query).toEqual({ item: '7', count: 7 });
  expect(messageFor({ lines: [{ item: 'tea', count: '7' }] })).toBe('lines.0.count must be an integer.');
});

test('any JSON is accepted or refused, whatever its fields are called', () => {
  const key = fc.constantFrom(
    'lines',
    'item',
    'count',
    'extras',
    'constructor',
    '__proto__',
    'then',
    'length',
  );
  const json = fc.anything({ key, maxDepth: 4, values: [fc.integer(), fc.string(), fc.constant(null)] });
  const outcomes = fc
    .sample(fc.dictionary(key, json), { seed: 1, numRuns: 1500 })
    .map((body) => messageFor(JSON.parse(JSON.stringify({ lines: [], ...body }))) === undefined);
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});
