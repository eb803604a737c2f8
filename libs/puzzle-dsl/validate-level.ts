import { countInputs, whyIllegal } from './input-space.js';
import { type LevelParts, soundParts } from './level-parts.js';
import { type Level, levelSchema } from './level-schema.js';
import { compilePipeline, type Oracle, outputKindOf, sameOutput } from './pipeline.js';
import { capped, parseOrExplain, type Problem } from './problem.js';
import { firstOverflow } from './range-analysis.js';
import { type Trial, trialFor, whyTrialFails } from './trial-run.js';

export type Verdict = { valid: true; level: Level; trial: Trial } | { valid: false; problems: Problem[] };

const PIPELINE = '/private/oracle/pipeline';

/** Every check that needs no other level, all reported at once. The largest level takes a second or so. */
export function validateLevel(candidate: unknown): Verdict {
  const { data: level, problems } = parseOrExplain(levelSchema, candidate);
  const parts = soundParts(candidate);
  const unfitToRun = [...misplacedRuns(parts), ...overflows(parts)];
  const oracle =
    parts.pipeline && parts.input && unfitToRun.length === 0 ? compilePipeline(parts.pipeline) : undefined;
  const trial = trialFor(parts.validation);

  problems.push(
    ...unfitToRun,
    ...wrongOutputKind(parts),
    ...tooFewInputs(parts),
    ...wrongExamples(parts, oracle),
    ...failedTrial(parts, oracle, trial),
  );
  if (!level || problems.length > 0) return { valid: false, problems: capped(problems) };
  delete level.metadata.difficulty;
  return { valid: true, level, trial };
}

function* misplacedRuns({ ops }: LevelParts): Iterable<Problem> {
  for (const [index, op] of ops.slice(0, -1).entries()) {
    if (op !== 'rle') continue;
    const message = '"rle" gives pairs, which no step accepts. Make it the last step, or remove it.';
    yield { pointer: `${PIPELINE}/${index}`, message };
  }
}

function* overflows({ pipeline, input }: LevelParts): Iterable<Problem> {
  const overflow = pipeline && input && firstOverflow(pipeline, input);
  if (!overflow) return;
  yield {
    pointer: `${PIPELINE}/${overflow.index}`,
    message:
      `Values could reach a size of ${overflow.reach.toExponential(1)} here, beyond the largest safe integer, ` +
      `${Number.MAX_SAFE_INTEGER}. Narrow the input ranges, or put a "mod" or "clamp" before this step.`,
  };
}

function* wrongOutputKind({ pipeline, outputKind }: LevelParts): Iterable<Problem> {
  if (!pipeline || !outputKind || outputKind === outputKindOf(pipeline)) return;
  const reason = `the last step is ${outputKind === 'tuple-array' ? 'not ' : ''}"rle"`;
  yield { pointer: '/io/output/kind', message: `Must be "${outputKindOf(pipeline)}", because ${reason}.` };
}

function* tooFewInputs({ input, examples, hiddenTests = 0, maxQueries = 0 }: LevelParts): Iterable<Problem> {
  const needed = examples.length + hiddenTests + maxQueries;
  if (!input || countInputs(input) >= needed) return;
  yield {
    pointer: '/io/input',
    message:
      `Allows only ${countInputs(input)} different inputs, but the examples, challenges and queries need ` +
      `${needed}. Widen the ranges, or lower "hiddenTests" or "maxQueries".`,
  };
}

function* wrongExamples({ input: space, examples }: LevelParts, oracle?: Oracle): Iterable<Problem> {
  for (const [index, { input, output }] of examples.entries()) {
    if (!space || !input) continue;
    const illegal = whyIllegal(input, space);
    if (illegal) {
      yield { pointer: `/publicExamples/${index}/input`, message: illegal };
    } else if (oracle && output && !sameOutput(oracle(input), output)) {
      const message = `Must be ${JSON.stringify(oracle(input))}, which is what the pipeline gives for this input.`;
      yield { pointer: `/publicExamples/${index}/output`, message };
    }
  }
}

function* failedTrial(
  { input, seed = '' }: LevelParts,
  oracle: Oracle | undefined,
  trial: Trial,
): Iterable<Problem> {
  const message = oracle && input && whyTrialFails(oracle, input, trial, seed);
  if (message) yield { pointer: PIPELINE, message };
}
