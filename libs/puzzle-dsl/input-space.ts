import { pick, type Random } from '#libs/seeded-random';
import type { Bounds, Items } from './steps/step-definition.js';

export interface InputSpace extends Bounds {
  minItems: number;
}

/** Says why the level does not accept this input, if it does not. */
export function whyIllegal(input: Items, space: InputSpace): string | undefined {
  const { minItems, maxItems, minValue, maxValue } = space;
  if (input.length < minItems || input.length > maxItems) {
    return `An input must have ${minItems} to ${maxItems} items, but this one has ${input.length}.`;
  }
  const index = input.findIndex((item) => !Number.isInteger(item) || item < minValue || item > maxValue);
  if (index === -1) return undefined;
  return `Every item must be an integer from ${minValue} to ${maxValue}, but item ${index} is ${input[index]!}.`;
}

/** The count is exact when it is small, which is the only case in which it matters. */
export function countInputs({ minItems, maxItems, minValue, maxValue }: InputSpace): number {
  let count = 0;
  for (let length = minItems; length <= maxItems; length++) count += (maxValue - minValue + 1) ** length;
  return count;
}

const between = (min: number, max: number, random: Random) => min + random.below(max - min + 1);

/** Any legal input can come up, but long ones, which show more of a rule, come up more often. */
export function randomInput(space: InputSpace, random: Random): number[] {
  const anyLength = () => between(space.minItems, space.maxItems, random);
  const anyValue = () => between(space.minValue, space.maxValue, random);
  const length = Math.max(anyLength(), anyLength());
  if (random.below(3) > 0) return Array.from({ length }, anyValue);

  // Drawn from a wide range, items would hardly ever be equal, and steps such as `unique` would have no visible effect.
  const palette = Array.from({ length: 1 + Math.ceil(length / 3) }, anyValue);
  return Array.from({ length }, () => pick(palette, random));
}

/** The shortest and longest inputs, filled with extremes, repeats, ramps and zigzags. */
export function edgeInputs({ minItems, maxItems, minValue, maxValue }: InputSpace): number[][] {
  const legal = (value: number) => Math.min(maxValue, Math.max(minValue, value));
  const patterns: ((index: number) => number)[] = [
    () => minValue,
    () => maxValue,
    () => legal(0),
    (index) => legal(minValue + index),
    (index) => legal(maxValue - index),
    (index) => (index % 2 === 0 ? minValue : maxValue),
    (index) => (index % 2 === 0 ? maxValue : minValue),
    (index) => (index % 4 < 2 ? minValue : maxValue),
  ];
  const lengths = new Set([
    minItems,
    Math.min(minItems + 1, maxItems),
    Math.max(maxItems - 1, minItems),
    maxItems,
  ]);
  return [...lengths].flatMap((length) =>
    length === 0 ? [[]] : patterns.map((pattern) => Array.from({ length }, (_, index) => pattern(index))),
  );
}
