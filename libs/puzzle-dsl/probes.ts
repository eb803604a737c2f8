import { Seed, shuffled } from '#libs/seeded-random';
import type { Items } from './steps/step-definition.js';

/** This is separate from the limit on inputs, so that the limit can be raised without changing stored fingerprints. */
const LONGEST_PROBE = 64;

const probesByMagnitude = new Map<number, Items[]>();

/**
 * A fixed set of inputs with values up to a magnitude: one of every length, and long ones that pass whole through
 * each kind of filter, so that a later step still meets a long array.
 */
export function probesUpTo(magnitude: number): Items[] {
  const probes = probesByMagnitude.get(magnitude) ?? generateProbes(magnitude);
  probesByMagnitude.set(magnitude, probes);
  return probes;
}

function generateProbes(magnitude: number): Items[] {
  const random = Seed.from('codeapi-puzzle/v1 probes').stream(magnitude);
  const anyValue = () => random.below(2 * magnitude + 1) - magnitude;
  const longest = (itemAt: (index: number) => number) =>
    Array.from({ length: LONGEST_PROBE }, (_, index) => itemAt(index));
  const ramp = longest((index) => Math.round(magnitude * ((2 * index) / (LONGEST_PROBE - 1) - 1)) + 0);
  return [
    ...Array.from({ length: LONGEST_PROBE + 1 }, (_, length) => Array.from({ length }, anyValue)),
    longest(() => 2 * Math.floor(anyValue() / 2)),
    longest(() => 2 * Math.floor(anyValue() / 2) + 1),
    longest(() => magnitude - random.below(Math.ceil(magnitude / 4))),
    longest(() => random.below(Math.ceil(magnitude / 4)) - magnitude),
    ramp,
    ramp.toReversed(),
    shuffled(ramp, random),
  ];
}
