import { compilePipeline, type Items, type Oracle, type Pipeline } from '#libs/puzzle-dsl';
import { hashOf } from './evidence.js';
import { bitsOf } from './step-cost.js';

/** The pipelines that would give one set of answers, represented by the likeliest of them. */
export interface Theory {
  pipeline: Pipeline;
  run: Oracle;
  /** The probabilities of all theories add up to 1. */
  probability: number;
}

/** Likeliest first. Pipelines that agree on every challenge need no telling apart, so they make one theory. */
export function theoriesAmong(pipelines: Pipeline[], challenges: readonly Items[]): Theory[] {
  const ranked = pipelines
    .map((pipeline) => ({ pipeline, bits: bitsOf(pipeline) }))
    .sort((a, b) => a.bits - b.bits);
  const byAnswers = new Map<number, Theory>();
  for (const { pipeline, bits } of ranked) {
    const run = compilePipeline(pipeline);
    const answers = hashOf(challenges.map((input) => run(input) as Items));
    if (!byAnswers.has(answers)) byAnswers.set(answers, { pipeline, run, probability: 2 ** -bits });
  }
  const theories = [...byAnswers.values()];
  const total = theories.reduce((sum, { probability }) => sum + probability, 0);
  return theories.map((theory) => ({ ...theory, probability: theory.probability / total }));
}
