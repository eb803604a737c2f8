import fc from 'fast-check';

// None of these is an address, so nothing that is generated can make the arena call out.
const AWKWARD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; --",
  '%_\\',
  '<b>',
  '💥',
  'İ',
  '__proto__',
  'constructor',
  'null',
];
const AWKWARD_NUMBERS = [-1, 0, 0.5, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 2 ** 53, 1e300];
const AWKWARD_VALUES = [
  ...AWKWARD_TEXT,
  ...AWKWARD_NUMBERS,
  ...['x'.repeat(5000), '0000-00-00T00:00:00Z', '9999-12-31T23:59:60Z', null, true, [], [[]], [null], {}],
  { constructor: { toString: 1 } },
];

const FORMATS = {
  uuid: fc.uuid(),
  email: fc.constantFrom('ada@example.org', 'Ada+Arena@Example.ORG'),
  uri: fc.constantFrom('mailto:ada@example.org', 'urn:arena:nowhere'),
  'date-time': fc
    .date({ min: new Date(0), max: new Date('2100'), noInvalidDate: true })
    .map((date) => date.toISOString()),
};

/** Most numbers are small, since a large count of hands or deals is only slow. */
function numbersOf({ minimum = -1000, maximum = Number.MAX_SAFE_INTEGER }) {
  const min = Math.ceil(minimum);
  const small = fc.integer({ min, max: Math.floor(Math.min(maximum, min + 6)) });
  return fc.oneof({ weight: 12, arbitrary: small }, { weight: 1, arbitrary: fc.constant(maximum) });
}

function textsOf({ format, pattern, minLength = 0, maxLength = 40 }) {
  if (FORMATS[format]) return FORMATS[format];
  if (pattern) return fc.stringMatching(new RegExp(pattern));
  return fc.string({ unit: 'grapheme', minLength, maxLength: Math.max(minLength, Math.min(maxLength, 12)) });
}

/** Values that fit a schema of `document`, its own examples among them. */
export function fitting(schema, document) {
  const inner = (part) => fitting(part, document);
  if (schema.$ref) return inner(document.components.schemas[schema.$ref.split('/').at(-1)]);
  const examples = schema.examples ?? (schema.example === undefined ? [] : [schema.example]);
  const generated = ofType(schema, inner);
  return examples.length > 0 ? fc.oneof(fc.constantFrom(...examples), generated) : generated;
}

function ofType(schema, inner) {
  if (schema.const !== undefined || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices && !schema.properties) return fc.oneof(...choices.map(inner));

  const [type] = [schema.type ?? 'object'].flat();
  if (type === 'null') return fc.constant(null);
  if (type === 'boolean') return fc.boolean();
  if (type === 'string') return textsOf(schema);
  if (type === 'integer' || type === 'number') return numbersOf(schema);
  if (type === 'array') {
    const minLength = schema.minItems ?? 0;
    return fc.array(inner(schema.items ?? {}), {
      minLength,
      maxLength: Math.min(schema.maxItems ?? 9, minLength + 3),
    });
  }
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, inner(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

const placesIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [[...path, key], ...placesIn(child, [...path, key])])
    : [];

/** The same objects with one flaw each: somewhere inside, a value is awkward, missing or has an unknown neighbour. */
export function nearly(objects) {
  const flaw = fc.tuple(fc.nat(), fc.constantFrom('replace', 'replace', 'replace', 'remove', 'add'));
  return fc
    .tuple(objects, flaw, fc.constantFrom(...AWKWARD_VALUES))
    .map(([object, [where, how], awkward]) => {
      const copy = JSON.parse(JSON.stringify(object));
      const places = placesIn(copy);
      if (places.length === 0) return copy;
      const path = places[where % places.length];
      const parent = path.slice(0, -1).reduce((node, key) => node[key], copy);
      if (how === 'remove') delete parent[path.at(-1)];
      else parent[how === 'add' ? 'constructor' : path.at(-1)] = awkward;
      return copy;
    });
}
