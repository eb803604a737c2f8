import fc from 'fast-check';
import { validateLevel } from '#libs/puzzle-dsl';
import { rehearse } from '#libs/puzzle-solver';
import { everydayStep } from '../../../libs/puzzle-dsl/test/arbitraries.js';
import { sampleLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { workLimit } from '../../../libs/puzzle-solver/test/work-limit.js';
import { percentile } from '../measure.js';
import { printTable, whole } from '../report.js';

const LEVELS_PER_LENGTH = 40;
const THOUSANDS_OF_PIPELINES = 1_000;

function validLevelsOf(length) {
  const pipelines = fc.array(everydayStep, { minLength: length, maxLength: length });
  return fc
    .sample(pipelines, { seed: length, numRuns: 3 * LEVELS_PER_LENGTH, unbiased: true })
    .map((pipeline, index) => sampleLevel({ pipeline, replay: { seed: String(index) } }))
    .filter((level) => validateLevel(level).valid)
    .slice(0, LEVELS_PER_LENGTH);
}

const rows = [];
for (const length of [1, 2, 3, 4, 5, 6]) {
  const levels = validLevelsOf(length);
  const solves = [];
  for (const level of levels) {
    const start = performance.now();
    const { cracked, queriesUsed } = await rehearse(level, workLimit(THOUSANDS_OF_PIPELINES));
    if (cracked) solves.push({ queriesUsed, milliseconds: performance.now() - start });
  }
  const median = (field) =>
    whole(
      percentile(
        solves.map((solve) => solve[field]),
        0.5,
      ),
    );
  rows.push({
    steps: length,
    solved: `${solves.length} of ${levels.length}`,
    'median queries': median('queriesUsed'),
    'median ms to solve': median('milliseconds'),
  });
}

console.log(
  `Random valid levels: one example, 12 queries, 8 challenges, ${whole(THOUSANDS_OF_PIPELINES * 1_000)} pipelines tried at most.\n`,
);
printTable(rows);
