import { compilePipeline, type Items, type Pipeline, sameOutput } from '#libs/puzzle-dsl';

/** An input and what the hidden rule made of it, before any final `rle`. */
export interface Observation {
  input: Items;
  output: Items;
}

export function explains(pipeline: Pipeline, evidence: readonly Observation[]): boolean {
  const run = compilePipeline(pipeline);
  return evidence.every(({ input, output }) => sameOutput(run(input), output));
}

/** How unlikely a wrong rule is to give this output by chance, roughly. */
export const weightOf = ({ output }: Observation) => output.length + 2 * new Set(output).size;

/** A 30-bit hash, which V8 keeps unboxed, of some arrays and their lengths. */
export function hashOf(arrays: readonly Items[]): number {
  let hash = 0;
  for (const items of arrays) {
    hash = mix(hash, items.length);
    for (const item of items) hash = mix(hash, item);
  }
  return hash >> 2;
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return (product ^ (product >>> 15)) + 0x7f4a7c15;
}
