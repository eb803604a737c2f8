import { readdirSync, readFileSync } from 'node:fs';
import { fingerprintOf, validateLevel } from '#libs/puzzle-dsl';
import { rehearse } from '#libs/puzzle-solver';
import { STEP_TABLE } from '../../../libs/puzzle-dsl/steps/step-table.js';
import { workLimit } from '../../../libs/puzzle-solver/test/work-limit.js';

const FOLDER = 'assets/seed-levels';
const levels = readdirSync(FOLDER).map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')));
const pipelines = levels.map((level) => level.private.oracle.pipeline);

test('the 24 seed levels differ in id and behaviour', () => {
  expect(new Set(levels.map(({ id }) => id)).size).toBe(24);
  expect(new Set(pipelines.map(fingerprintOf)).size).toBe(24);
});

test('they teach every step, in pipelines that never get shorter', () => {
  expect(new Set(pipelines.flat().map(({ op }) => op))).toEqual(new Set(Object.keys(STEP_TABLE)));
  const lengths = pipelines.map((pipeline) => pipeline.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});

test.each(levels)('$id is valid, and can be solved within its queries', async (level) => {
  expect(validateLevel(level)).toMatchObject({ valid: true });
  expect(await rehearse(level, workLimit(10_000))).toMatchObject({ cracked: true });
});
