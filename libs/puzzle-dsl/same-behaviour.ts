import { MAX_ITEMS, MAX_MAGNITUDE } from './limits.js';
import { compileGuarded, type Pipeline, sameOutput } from './pipeline.js';
import { probesUpTo } from './probes.js';
import type { Items } from './steps/step-definition.js';

const MAGNITUDES = [MAX_MAGNITUDE, 100_000, 10_000, 1_000, 100, 30, 10, 3];

const withinLimits = (value: number) => Math.max(-MAX_MAGNITUDE, Math.min(MAX_MAGNITUDE, value));

/** Families of inputs, each steered by one number. */
const SHAPES = [3, MAX_ITEMS].flatMap((length) =>
  [
    (height: number) => height,
    (height: number, index: number) => withinLimits(height + index),
    (height: number, index: number) => (index % 2) * height,
    (height: number, index: number) => (index === 0 ? height : 0),
  ].map((itemAt) => (height: number) => Array.from({ length }, (_, index) => itemAt(height, index))),
);

/**
 * Returns false only if it finds an input on which the two differ, so the same rule written another way never counts as
 * new. An input on which either overflows is illegal for that level, and proves nothing.
 */
export function behaveAlike(first: Pipeline, second: Pipeline): boolean {
  const [runFirst, runSecond] = [compileGuarded(first), compileGuarded(second)];
  for (const probe of probesFor(first, second)) {
    const [one, other] = [runFirst(probe), runSecond(probe)];
    if (one && other && !sameOutput(one, other)) return false;
  }
  return true;
}

function* probesFor(...pipelines: Pipeline[]): Iterable<Items> {
  for (const magnitude of MAGNITUDES) yield* probesUpTo(magnitude);
  // No fixed set could tell "greater than 500,000" from "greater than 500,001", so aim at each parameter.
  for (const pipeline of pipelines) {
    for (const [index, step] of pipeline.entries()) {
      const thresholds = Object.values(step).filter((parameter) => typeof parameter === 'number');
      for (const threshold of thresholds) yield* probesAround(threshold, pipeline.slice(0, index));
    }
  }
}

/** Inputs that the earlier steps carry to just below and just above a threshold. */
function* probesAround(threshold: number, earlierSteps: Pipeline): Iterable<Items> {
  const run = compileGuarded(earlierSteps);
  for (const shape of SHAPES) {
    const itemsAbove = (height: number) =>
      (run(shape(height)) as Items | undefined)?.filter((item) => item > threshold).length ?? Infinity;
    for (const farthest of [MAX_MAGNITUDE, -MAX_MAGNITUDE]) {
      const crossing = whereItChanges(itemsAbove, farthest);
      for (let offset = -2; offset <= 2; offset++) yield shape(withinLimits(crossing + offset));
    }
  }
}

/** Bisects for a height between zero and `farthest` at which the measure stops being what it is at zero. */
function whereItChanges(measure: (height: number) => number, farthest: number): number {
  const atZero = measure(0);
  if (measure(farthest) === atZero) return 0;
  let [same, different] = [0, farthest];
  while (Math.abs(different - same) > 1) {
    const middle = Math.trunc((same + different) / 2);
    if (measure(middle) === atZero) same = middle;
    else different = middle;
  }
  return different;
}
