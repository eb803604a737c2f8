import * as limits from './limits.js';
import { compilePipeline, type Pipeline } from './pipeline.js';

export const SAMPLE_INPUT = [3, 3, -7, 12, 0, 3, 28];
const SAMPLE_PIPELINE: Pipeline = [
  { op: 'window', size: 2, reduce: 'max' },
  { op: 'add-index', factor: -1 },
];

const oracle = compilePipeline(SAMPLE_PIPELINE);

/** The level that the documents show. */
export const SAMPLE_PACKAGE = {
  $schema: '/spec/puzzle.schema.json',
  spec: 'codeapi-puzzle/v1',
  id: 'downhill-race',
  version: 1,
  type: 'blackbox-transform',
  metadata: {
    title: 'Downhill race',
    story: 'Neighbours race, and late winners lose ground.',
    tags: ['pairs'],
  },
  io: {
    input: { kind: 'integer-array', minItems: 0, maxItems: 10, minValue: -30, maxValue: 30 },
    output: { kind: 'integer-array' },
  },
  limits: { maxQueries: 12, hiddenTests: 8, timeoutSeconds: 1800 },
  publicExamples: [SAMPLE_INPUT, [5]].map((input) => ({ input, output: oracle(input) })),
  private: { oracle: { pipeline: SAMPLE_PIPELINE } },
  validation: { samples: limits.TRIAL_SAMPLES.floor, repeats: limits.TRIAL_REPEATS.floor },
  replay: { seed: 'choose your own text' },
};
