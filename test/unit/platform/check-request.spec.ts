import 'reflect-metadata';
import fc from 'fast-check';
import { Refusal } from '../../../src/platform/errors/refusal.js';
import { checkBody, CheckRequestPipe } from '../../../src/platform/http/check-request.js';
import { ClosedObject, Field, OptionalField } from '../../../src/platform/http/field.js';
import {
  anyObject,
  boolean,
  integer,
  list,
  nullable,
  object,
  text,
} from '../../../src/platform/http/shapes.js';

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

async function messageFor(body, model = Order) {
  try {
    await checkBody(model, body);
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error.message;
  }
}

test('defaults are filled in at every depth, and a free object is passed on as it was sent', async () => {
  const extras = JSON.parse('{"constructor": {"toString": 1}, "__proto__": [{"constructor": "x"}]}');
  const order = await checkBody(Order, { lines: [{ item: 'tea' }], extras });
  expect(order).toEqual({ lines: [{ item: 'tea', count: 1 }], extras, urgent: false });
  expect(order.extras).toBe(extras);
});

test('every problem is named with its place', async () => {
  expect(
    await messageFor({ lines: [{ item: 'tea', count: 2 ** 60, toString: 1 }, {}], urgent: null, size: 1 }),
  ).toBe(
    'lines.0.count is past the safe integer range (2^53 - 1). lines.1.item is required. ' +
      'urgent must be true or false. lines.0.toString is not a known field. size is not a known field.',
  );
});

test('a query string is read into numbers and booleans, and a body is not', async () => {
  const query = await new CheckRequestPipe().transform(
    { item: '7', count: '7' },
    { type: 'query', metatype: Line },
  );
  expect(query).toEqual({ item: '7', count: 7 });
  expect(await messageFor({ lines: [{ item: 'tea', count: '7' }] })).toBe(
    'lines.0.count must be an integer.',
  );
});

test('a list names its first bad item, and a length counts code points', async () => {
  class Note {
    @Field(list(text({ max: 2 }))) tags;
  }
  expect(await messageFor({ tags: ['😀😀', 'a\uFE0Fb', 7] }, Note)).toBe(
    'tags item 1 must be at most 2 characters long.',
  );
  expect(await messageFor({ tags: null }, Note)).toBe('tags must be an array.');
  class Deal {
    @Field(list(nullable(list(integer())))) hands;
  }
  expect(await messageFor({ hands: [null, [1], [2, 'x']] }, Deal)).toBe(
    'hands item 2 item 1 must be an integer.',
  );
});

test('any JSON is accepted or refused, whatever its fields are called', async () => {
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
  const outcomes = [];
  for (const body of fc.sample(fc.dictionary(key, json), { seed: 1, numRuns: 1500 }))
    outcomes.push((await messageFor(JSON.parse(JSON.stringify({ lines: [], ...body })))) === undefined);
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});
