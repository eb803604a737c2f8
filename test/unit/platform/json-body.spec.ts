import fc from 'fast-check';
import { Refusal } from '../../../src/platform/errors/refusal.js';
import { MAX_BODY_DEPTH, readJsonBody } from '../../../src/platform/http/json-body.js';

const read = (text, type = 'application/json') => readJsonBody(Buffer.from(text), type);
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const seeded = { seed: 1, numRuns: 300 };

test('any storable JSON comes back as it was sent, with a byte-order mark or without', () => {
  const storable = fc.json({ maxDepth: 8, stringUnit: 'grapheme' }).filter((text) => text !== 'null');
  fc.assert(
    fc.property(storable, fc.constantFrom('', '\uFEFF'), (text, mark) => {
      expect(read(mark + text)).toEqual(JSON.parse(text));
    }),
    seeded,
  );
});

test('text that is not JSON is refused without being quoted', () => {
  fc.assert(
    fc.property(fc.string(), (tail) => {
      const refusal = read(`{"a": marker${tail}`);
      expect(refusal).toBeInstanceOf(Refusal);
      expect(refusal.code).toBe('INVALID_JSON');
      expect(refusal.message).not.toContain('marker');
    }),
    seeded,
  );
});

test('nesting is allowed up to its limit and no further', () => {
  expect(read(nested(MAX_BODY_DEPTH))).toBeInstanceOf(Array);
  expect(read(nested(MAX_BODY_DEPTH + 1)).code).toBe('BODY_TOO_DEEP');
});

test.each(['application/json; charset=utf-8', 'Application/JSON', 'application/merge-patch+json'])(
  '%s is JSON',
  (type) => expect(read('{"a":1}', type)).toEqual({ a: 1 }),
);

test('a field name is held to the same rule as a value', () => {
  expect(read('{"a\\u0000":1}').code).toBe('INVALID_TEXT');
});
