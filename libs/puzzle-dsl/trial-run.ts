import { Seed } from '#libs/seeded-random';
import { edgeInputs, type InputSpace, randomInput } from './input-space.js';
import type { Level } from './level-schema.js';
import { TRIAL_REPEATS, TRIAL_SAMPLES } from './limits.js';
import { type Oracle, sameOutput } from './pipeline.js';

export interface Trial {
  samples: number;
  repeats: number;
}

export const trialFor = ({ samples = 0, repeats = 0 }: Level['validation'] = {}): Trial => ({
  samples: Math.max(samples, TRIAL_SAMPLES.floor),
  repeats: Math.max(repeats, TRIAL_REPEATS.floor),
});

/** Runs the oracle on generated inputs, several times over, and says what makes it unfit to be a puzzle. */
export function whyTrialFails(
  oracle: Oracle,
  space: InputSpace,
  trial: Trial,
  seed: string,
): string | undefined {
  const random = Seed.from(seed).derive('trial').stream();
  const inputs = edgeInputs(space);
  while (inputs.length < trial.samples) inputs.push(randomInput(space, random));

  const outputs = inputs.map((input) => oracle(input));
  for (let repeat = 1; repeat < trial.repeats; repeat++) {
    const unsteady = inputs.find((input, index) => !sameOutput(oracle(input), outputs[index]!));
    if (unsteady) return `Gave two different outputs for ${JSON.stringify(unsteady)}.`;
  }

  const advice = 'so there is nothing to discover. Change the steps, or widen the input ranges.';
  if (outputs.every((output) => sameOutput(output, outputs[0]!))) {
    return `Gave ${JSON.stringify(outputs[0])} for all ${trial.samples} trial inputs, ${advice}`;
  }
  if (outputs.every((output, index) => sameOutput(output, inputs[index]!))) {
    return `Returned all ${trial.samples} trial inputs unchanged, ${advice}`;
  }
  return undefined;
}
