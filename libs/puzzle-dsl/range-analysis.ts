import type { Pipeline } from './pipeline.js';
import type { Bounds } from './steps/step-definition.js';
import { definitionOf, type Step } from './steps/step-table.js';

const ALWAYS_EMPTY: Bounds = { minValue: 0, maxValue: 0, maxItems: 0 };

export function boundsAfter(step: Step, before: Bounds): Bounds {
  if (before.maxItems === 0) return ALWAYS_EMPTY;
  const after = { ...before, ...definitionOf(step).bound(before, step) };
  return after.maxItems <= 0 || after.minValue > after.maxValue ? ALWAYS_EMPTY : after;
}

/**
 * The first step at which some input within the bounds might leave the safe integers. Doubles are enough for
 * this: rounding never brings a result of 2^53 or more back below it.
 */
export function firstOverflow(
  pipeline: Pipeline,
  input: Bounds,
): { index: number; reach: number } | undefined {
  let bounds = input;
  for (const [index, step] of pipeline.entries()) {
    bounds = boundsAfter(step, bounds);
    const reach = Math.max(-bounds.minValue, bounds.maxValue);
    if (reach > Number.MAX_SAFE_INTEGER) return { index, reach };
  }
  return undefined;
}
