import { compilePipeline } from '#libs/puzzle-dsl';
import { rehearse } from '#libs/puzzle-solver';
import { sampleLevel } from '../../libs/puzzle-dsl/test/sample-level.js';
import { workLimit } from '../../libs/puzzle-solver/test/work-limit.js';
import { readOutsideLines } from './material.js';

const vectors = readOutsideLines('data/puzzle-vectors.jsonl');

test('the interpreter agrees with an independent one on all 2,500 cases', () => {
  expect(vectors.flatMap(({ cases }) => cases)).toHaveLength(2_500);
  for (const { pipeline, cases } of vectors) {
    const run = compilePipeline(pipeline);
    expect({ pipeline, cases: cases.map(({ input }) => ({ input, output: run(input) })) }).toEqual({
      pipeline,
      cases,
    });
  }
});

test('with one example and 12 queries, the solver answers at least 90% of the one- and two-step pipelines', async () => {
  const short = vectors.filter(({ pipeline }) => pipeline.length <= 2);
  let cracked = 0;
  for (const [index, { pipeline }] of short.entries()) {
    const level = sampleLevel({ pipeline, limits: { maxQueries: 12 }, replay: { seed: String(index) } });
    if ((await rehearse(level, workLimit(1_000))).cracked) cracked++;
  }
  expect(short).toHaveLength(270);
  expect(cracked / short.length).toBeGreaterThanOrEqual(0.9);
}, 300_000);
