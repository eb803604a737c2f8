import fc from 'fast-check';
import { DECK, STREETS, VERBS } from '#libs/holdem';

const QUALIFIER_ACTIONS = [
  ...['wait', 'guard', 'eat'].map((verb) => ({ verb, args: {} })),
  ...['north', 'east', 'south', 'west'].map((direction) => ({ verb: 'move', args: { direction } })),
  ...['bread', 'circuit'].map((item) => ({ verb: 'take', args: { item } })),
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((target) => [
    { verb: 'attack', args: { target } },
    ...['bread', 'circuit'].map((item) => ({ verb: 'give', args: { target, item } })),
  ]),
];

/** What a forger might put in a value's place: mostly things that belong there, and some that do not. */
function substitutesFor(value) {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value + 1, value - 1, value + 20, value * 2 + 2];
  if (typeof value === 'string') {
    return [DECK, VERBS, STREETS].find((kind) => kind.includes(value)) ?? [`${value}0`];
  }
  if (Array.isArray(value)) {
    return [[...value, value.at(-1) ?? 1], ...value.map((_, index) => value.toSpliced(index, 1))];
  }
  return value?.verb ? QUALIFIER_ACTIONS : [1, 'As', {}];
}

function* placesIn(value, path = []) {
  yield { path, value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* placesIn(inner, [...path, key]);
}

export function withChange(replay, [key, ...deeper], value) {
  const copy = Array.isArray(replay) ? [...replay] : { ...replay };
  copy[key] = deeper.length > 0 ? withChange(replay[key], deeper, value) : value;
  return copy;
}

/** One changed value at a path that `checked` matches. Each kind of path is as likely as any other. */
export function singleChanges(replay, checked) {
  const kinds = new Map();
  for (const place of placesIn(replay)) {
    const kind = place.path.join('.').replace(/\d+/g, 'N');
    if (!checked.test(kind)) continue;
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind).push(place);
  }
  const oneOf = (list) => fc.noBias(fc.nat(list.length - 1)).map((index) => list[index]);
  return oneOf([...kinds.values()])
    .chain(oneOf)
    .chain(({ path, value }) =>
      oneOf([...substitutesFor(value), ...substitutesFor(value), null, undefined])
        .filter((other) => JSON.stringify(other) !== JSON.stringify(value))
        .map((other) => ({ path, value: other })),
    );
}
