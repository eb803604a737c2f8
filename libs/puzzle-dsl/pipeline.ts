import type { Items, PuzzleOutput } from './steps/step-definition.js';
import { definitionOf, type Step } from './steps/step-table.js';

export type Pipeline = readonly Step[];
export type Oracle = (input: Items) => PuzzleOutput;

export const compileStep = (step: Step): Oracle => definitionOf(step).compile(step);

/** Only the last step may give pairs, which validation ensures. */
export function compilePipeline(pipeline: Pipeline): Oracle {
  const steps = pipeline.map(compileStep);
  return (input) => steps.reduce<PuzzleOutput>((items, step) => step(items as Items), input);
}

/** Use this for inputs that range analysis has not checked. It gives nothing if a step leaves the safe integers. */
export function compileGuarded(pipeline: Pipeline): (input: Items) => PuzzleOutput | undefined {
  const steps = pipeline.map(compileStep);
  return (input) => {
    let output: PuzzleOutput = input;
    for (const step of steps) {
      output = step(output as Items);
      if (output.some((item) => typeof item === 'number' && !Number.isSafeInteger(item))) return undefined;
    }
    return output;
  };
}

export const outputKindOf = (pipeline: Pipeline) =>
  pipeline.at(-1)?.op === 'rle' ? 'tuple-array' : 'integer-array';

export function sameOutput(a: PuzzleOutput, b: PuzzleOutput): boolean {
  return (
    a.length === b.length &&
    a.every((item, index) => {
      const other = b[index]!;
      return typeof item === 'number' || typeof other === 'number' ? item === other : sameOutput(item, other);
    })
  );
}
