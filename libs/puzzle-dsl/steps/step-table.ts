import type { z } from 'zod';
import { arithmeticSteps } from './arithmetic.js';
import { neighbourSteps } from './neighbours.js';
import { orderingSteps } from './ordering.js';
import { selectionSteps } from './selection.js';
import type { StepDefinition } from './step-definition.js';

/** Published levels are run from this table for ever, so what a step does must never change. */
export const STEP_TABLE = { ...arithmeticSteps, ...orderingSteps, ...selectionSteps, ...neighbourSteps };

export type StepSchema = (typeof STEP_TABLE)[keyof typeof STEP_TABLE]['schema'];
export type Step = z.output<StepSchema>;

export const definitionOf = (step: Step) => STEP_TABLE[step.op] as StepDefinition<z.ZodType<Step>>;
