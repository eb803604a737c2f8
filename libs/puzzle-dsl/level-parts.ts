import { z } from 'zod';
import {
  exampleSchema,
  inputSchema,
  limitsSchema,
  outputKindSchema,
  pipelineSchema,
  seedSchema,
  trialSchema,
} from './level-schema.js';
import { MAX_EXAMPLES, MAX_STEPS } from './limits.js';

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (parent as Record<string, unknown> | null | undefined)?.[key], value);
}

const firstOf = (value: unknown, count: number): unknown[] =>
  Array.isArray(value) ? value.slice(0, count) : [];

/**
 * The parts of a package that are sound in themselves, each undefined where it is not. With these, a typo in
 * the title does not hide a wrong example until the next attempt.
 */
export function soundParts(candidate: unknown) {
  const part = <Value>(schema: z.ZodType<Value>, ...path: string[]) =>
    schema.safeParse(at(candidate, ...path)).data;
  const pipelinePath = ['private', 'oracle', 'pipeline'];
  return {
    input: part(z.object(inputSchema.shape).pipe(inputSchema), 'io', 'input'),
    outputKind: part(outputKindSchema, 'io', 'output', 'kind'),
    maxQueries: part(limitsSchema.shape.maxQueries, 'limits', 'maxQueries'),
    hiddenTests: part(limitsSchema.shape.hiddenTests, 'limits', 'hiddenTests'),
    pipeline: part(pipelineSchema, ...pipelinePath),
    ops: firstOf(at(candidate, ...pipelinePath), MAX_STEPS + 1).map((step) => at(step, 'op')),
    examples: firstOf(at(candidate, 'publicExamples'), MAX_EXAMPLES).map((example) => ({
      input: exampleSchema.shape.input.safeParse(at(example, 'input')).data,
      output: exampleSchema.shape.output.safeParse(at(example, 'output')).data,
    })),
    validation: part(trialSchema, 'validation'),
    seed: part(seedSchema, 'replay', 'seed'),
  };
}

export type LevelParts = ReturnType<typeof soundParts>;
