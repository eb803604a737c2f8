import { compilePipeline } from '../index.js';

const SAMPLE_PIPELINE = [{ op: 'delta' }, { op: 'mod', value: 5 }];

/** A package around a pipeline, with a correct example. Any top-level field can be replaced. */
export function sampleLevel({ pipeline = SAMPLE_PIPELINE, input = {}, limits = {}, ...fields } = {}) {
  const space = { kind: 'integer-array', minItems: 0, maxItems: 10, minValue: -20, maxValue: 20, ...input };
  const length = Math.min(space.maxItems, Math.max(space.minItems, 3));
  const example = Array.from({ length }, (_, index) =>
    Math.max(space.minValue, space.maxValue - index * index),
  );
  return {
    $schema: '/spec/puzzle.schema.json',
    spec: 'codeapi-puzzle/v1',
    id: 'sample-level',
    version: 1,
    type: 'blackbox-transform',
    metadata: { title: 'Sample', story: 'A story.' },
    io: { input: space, output: { kind: pipeline.at(-1).op === 'rle' ? 'tuple-array' : 'integer-array' } },
    limits: { maxQueries: 12, hiddenTests: 8, timeoutSeconds: 900, ...limits },
    publicExamples: [{ input: example, output: compilePipeline(pipeline)(example) }],
    private: { oracle: { pipeline } },
    validation: { samples: 200, repeats: 3 },
    replay: { seed: 'sample' },
    ...fields,
  };
}

const PARAMETERS = {
  add: ['value'],
  multiply: ['value'],
  divide: ['value'],
  mod: ['value'],
  clamp: ['min', 'max'],
  'add-index': ['factor'],
  sort: ['order'],
  rotate: ['by'],
  take: ['count'],
  drop: ['count'],
  stride: ['step', 'offset'],
  filter: ['test', 'value'],
  scan: ['reduce'],
  window: ['size', 'reduce'],
  chunk: ['size', 'reduce', 'partial'],
};

/** A pipeline from shorthand such as "window 3 sum, mod 5". */
export const steps = (text) =>
  text.split(', ').map((step) => {
    const [op, ...words] = step.split(' ');
    const values = words.map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
    return { op, ...Object.fromEntries(values.map((value, index) => [PARAMETERS[op][index], value])) };
  });

/** As long, wide and slow to validate as the limits allow. */
export const largestLevel = (fields = {}) =>
  sampleLevel({
    pipeline: steps(`${'rank, multiply 999983, mod 65537, '.repeat(3)}rank, window 32 sum, sort desc`),
    input: { minItems: 64, maxItems: 64, minValue: -1_000_000, maxValue: 1_000_000 },
    limits: { maxQueries: 100, hiddenTests: 50 },
    validation: { samples: 2_000, repeats: 10 },
    ...fields,
  });
