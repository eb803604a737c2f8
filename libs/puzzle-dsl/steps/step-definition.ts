import { z } from 'zod';
import { MAX_MAGNITUDE } from '../limits.js';

export type Items = readonly number[];
export type Run = readonly [value: number, count: number];
export type PuzzleOutput = Items | readonly Run[];

/** What is certain about an array, whichever legal input it came from. */
export interface Bounds {
  minValue: number;
  maxValue: number;
  maxItems: number;
}

/** All there is to know about one step. The interpreter, the validator and both references read it here. */
export interface StepDefinition<Schema extends z.ZodType> {
  schema: Schema;
  /** Markdown, for the reference. */
  meaning: string;
  /** The reference runs these to show the step at work. */
  examples: z.output<Schema>[];
  compile(step: z.output<Schema>): (items: Items) => PuzzleOutput;
  /** What changes in the bounds. It may overestimate, but never underestimate. */
  bound(before: Bounds, step: z.output<Schema>): Partial<Bounds>;
}

export const defineStep = <Schema extends z.ZodType>(definition: StepDefinition<Schema>) => definition;

export const stepSchema = <Op extends string, Shape extends z.ZodRawShape>(op: Op, parameters: Shape) =>
  z.strictObject({ op: z.literal(op), ...parameters });

export const integerFrom = (min: number, max = MAX_MAGNITUDE) => z.int().min(min).max(max);

export const boundedInteger = integerFrom(-MAX_MAGNITUDE);

export const spanning = (...values: number[]) => ({
  minValue: Math.min(...values),
  maxValue: Math.max(...values),
});
