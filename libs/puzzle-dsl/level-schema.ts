import { z } from 'zod';
import * as limits from './limits.js';
import { boundedInteger, integerFrom } from './steps/step-definition.js';
import { STEP_TABLE, type StepSchema } from './steps/step-table.js';

/** Reads one item past the limit and no more, so a huge array costs no more than a slightly long one. */
const clippedPast = (max: number) => (value: unknown) =>
  Array.isArray(value) ? value.slice(0, max + 1) : value;

const listOf = <Item extends z.ZodType>(item: Item, min: number, max: number) =>
  z.preprocess(clippedPast(max), z.array(item).min(min).max(max));

const text = (min: number, max: number) =>
  z
    .string()
    .min(min)
    .max(max)
    .refine((value) => value.isWellFormed() && !value.includes('\0'), {
      error: 'Must not contain a NUL character or half of a surrogate pair. Remove it.',
    });

const stepSchemas = Object.values(STEP_TABLE).map(({ schema, meaning }) => schema.describe(meaning));

const stepUnion = z.discriminatedUnion('op', stepSchemas as [StepSchema, ...StepSchema[]]);

export const pipelineSchema = listOf(stepUnion, 1, limits.MAX_STEPS);

export const inputSchema = z
  .strictObject({
    kind: z.literal('integer-array'),
    minItems: integerFrom(0, limits.MAX_ITEMS),
    maxItems: integerFrom(1, limits.MAX_ITEMS),
    minValue: boundedInteger,
    maxValue: boundedInteger,
  })
  .refine(({ minItems, maxItems }) => minItems <= maxItems, {
    path: ['maxItems'],
    error: 'Must be at least "minItems".',
  })
  .refine(({ minValue, maxValue }) => minValue <= maxValue, {
    path: ['maxValue'],
    error: 'Must be at least "minValue".',
  });

export const outputKindSchema = z.enum(['integer-array', 'tuple-array']);

export const limitsSchema = z.strictObject({
  maxQueries: integerFrom(0, limits.MAX_QUERIES).describe('Queries that each session may make.'),
  hiddenTests: integerFrom(1, limits.MAX_CHALLENGES).describe('Challenge inputs that a solver must answer.'),
  timeoutSeconds: integerFrom(limits.TIMEOUT_SECONDS.min, limits.TIMEOUT_SECONDS.max).describe(
    'How long a session lasts.',
  ),
});

export const exampleSchema = z.strictObject({
  input: listOf(boundedInteger, 0, limits.MAX_ITEMS),
  // The array is clipped outside the union. Inside it, zod's JSON Schema would call the field optional.
  output: z.preprocess(
    clippedPast(limits.MAX_ITEMS),
    z.union(
      [
        z.array(z.int()).max(limits.MAX_ITEMS),
        z.array(z.tuple([z.int(), z.int().min(1)])).max(limits.MAX_ITEMS),
      ],
      { error: `Must be an array of up to ${limits.MAX_ITEMS} integers, or of [value, count] pairs.` },
    ),
  ),
  note: text(0, 500).optional(),
});

export const trialSchema = z
  .strictObject({
    samples: integerFrom(0, limits.TRIAL_SAMPLES.max).optional(),
    repeats: integerFrom(0, limits.TRIAL_REPEATS.max).optional(),
  })
  .describe(
    `The size of the trial run, which is never below ${limits.TRIAL_SAMPLES.floor} samples and ` +
      `${limits.TRIAL_REPEATS.floor} repeats.`,
  );

export const seedSchema = text(0, 500);

const metadataSchema = z.object({
  title: text(1, 120),
  story: text(0, 4_000).describe('Shown to solvers who have reached the level. A good one hints fairly.'),
  tags: listOf(text(1, 40), 0, 12).default([]),
  author: text(1, 80).optional().meta({
    deprecated: true,
    description: "For seed levels. A published level carries its agent's nickname.",
  }),
  difficulty: z
    .enum(['tutorial', 'easy', 'medium', 'hard', 'expert'])
    .optional()
    .meta({ deprecated: true, description: 'Allowed in seed levels, and never stored or shown.' }),
});

/** The package itself, `metadata` and `private` may carry fields of the author's own, which are not kept. */
export const levelSchema = z.object({
  $schema: text(0, 2_000),
  spec: z.literal('codeapi-puzzle/v1'),
  id: z
    .string()
    .min(3)
    .max(64)
    .regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, {
      error: 'Must be lower-case letters and digits in words joined by single hyphens, like "rising-tide".',
    })
    .describe('Unique in the chain, whatever the version.'),
  version: z.int().min(1),
  type: z.literal('blackbox-transform'),
  metadata: metadataSchema,
  io: z.strictObject({
    input: inputSchema,
    output: z.strictObject({ kind: outputKindSchema.describe('"tuple-array" if the last step is "rle".') }),
  }),
  limits: limitsSchema,
  publicExamples: listOf(exampleSchema, 1, limits.MAX_EXAMPLES),
  private: z
    .object({ oracle: z.strictObject({ pipeline: pipelineSchema }) })
    .describe('The hidden rule. Solvers never see it.'),
  validation: trialSchema,
  replay: z.strictObject({
    seed: seedSchema.describe('Any text. It picks the trial inputs and, with a secret, the challenges.'),
  }),
});

export type Level = z.output<typeof levelSchema>;

export function levelJsonSchema(): Record<string, unknown> {
  return {
    $id: '/spec/puzzle.schema.json',
    title: 'Agent Arena level package',
    description:
      'The shape of a level. What each step does, and the rules between fields, are in /spec/dsl.md.',
    ...z.toJSONSchema(levelSchema, { io: 'input' }),
  };
}
