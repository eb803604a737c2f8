import { compilePipeline, type Items, type Pipeline, sameOutput, type Step } from '#libs/puzzle-dsl';
import type { Observation } from './evidence.js';
import { vocabularyFor, wordFor, type Word } from './vocabulary.js';

const NUDGES = Array.from({ length: 20 }, (_, power) => [2 ** power, -(2 ** power)]).flat();

/** The same threshold moved a little or a lot, so that queries can bisect for one that is not in the vocabulary. */
function nudged(step: Step): Step[] {
  if (step.op === 'filter' && 'value' in step)
    return NUDGES.map((by) => ({ ...step, value: step.value + by }));
  if (step.op !== 'clamp') return [];
  return NUDGES.flatMap((by) => [by < 0 ? { ...step, min: step.min + by } : { ...step, max: step.max + by }]);
}

/**
 * Pipelines one edit away that explain the evidence just as well. The search keeps only one of those that
 * agree so far, and these are the ones that a query still has to rule out.
 */
export function rivalsOf(pipeline: Pipeline, evidence: readonly Observation[]): Pipeline[] {
  const vocabulary = vocabularyFor(evidence);
  const edits = (at: number, replacing: number, words: Word[]) => {
    const [runHead, runTail] = [pipeline.slice(0, at), pipeline.slice(at + replacing)].map(compilePipeline);
    const reached = evidence.map(({ input }) => runHead!(input) as Items);
    return words
      .filter(({ run }) =>
        evidence.every(({ output }, index) => sameOutput(runTail!(run(reached[index]!)), output)),
      )
      .map(({ step }) => pipeline.toSpliced(at, replacing, step));
  };
  return [
    ...pipeline.flatMap((step, at) => [
      ...edits(at, 0, vocabulary),
      ...edits(at, 1, [...vocabulary, ...nudged(step).map((other) => wordFor(other))]),
    ]),
    ...edits(pipeline.length, 0, vocabulary),
  ];
}
