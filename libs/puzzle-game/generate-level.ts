import {
  compilePipeline,
  type Items,
  type Pipeline,
  type PublicLevel,
  randomInput,
  sameOutput,
} from '#libs/puzzle-dsl';
import { pick, type Random, Seed } from '#libs/seeded-random';
import { RULE_STEPS } from './rule-steps.js';

/** A level's grade is the number of steps in its rule. Levels take the grades in turn. */
export const GRADES = 5;

export const INPUTS = {
  kind: 'integer-array',
  minItems: 0,
  maxItems: 10,
  minValue: -20,
  maxValue: 20,
} as const;
export const LIMITS = { maxQueries: 10, hiddenTests: 5, timeoutSeconds: 3600 };
const EXAMPLES = 3;
/** Shorter inputs would leave most rules little to show. */
const SHORTEST_SHOWN = 6;
/** Larger numbers would test arithmetic more than inference. */
const LARGEST_OUTPUT = 2000;

export interface GeneratedLevel {
  readonly shown: PublicLevel;
  readonly challengeInputs: readonly Items[];
  readonly rule: Pipeline;
  readonly run: (input: Items) => Items;
}

interface Case {
  readonly input: Items;
  readonly output: Items;
}

export const gradeOf = (number: number): number => 1 + ((number - 1) % GRADES);

/** The same seed and number always give the same level. It is on no chain, so no model can have seen it. */
export function generateLevel(seed: string, number: number): GeneratedLevel {
  const random = Seed.from(seed).derive('puzzles/levels').stream(number);
  for (;;) {
    const rule = Array.from({ length: gradeOf(number) }, () => pick(pick(RULE_STEPS, random), random));
    const run = compilePipeline(rule) as GeneratedLevel['run'];
    const draw = (count: number) => drawInputs(count, random).map((input) => ({ input, output: run(input) }));
    const [examples, challenges, queries] = [
      draw(EXAMPLES),
      draw(LIMITS.hiddenTests),
      draw(LIMITS.maxQueries),
    ];
    // The queries here simulate a player who asks at random.
    if (!isWorthAsking([...examples, ...challenges]) || hasSimplerRule(rule, [...examples, ...queries]))
      continue;
    if (hasSimplerRule(rule, challenges)) continue;
    return { shown: shownLevel(examples), challengeInputs: challenges.map(({ input }) => input), rule, run };
  }
}

const drawInputs = (count: number, random: Random) =>
  Array.from({ length: count }, () => randomInput({ ...INPUTS, minItems: SHORTEST_SHOWN }, random));

/** No output can be copied from its input or from another output. */
function isWorthAsking(cases: readonly Case[]): boolean {
  const isTelling = ({ input, output }: Case) =>
    output.length > 1 &&
    !sameOutput(input, output) &&
    output.every((item) => Math.abs(item) <= LARGEST_OUTPUT);
  return cases.every(isTelling) && new Set(cases.map(({ output }) => output.join())).size === cases.length;
}

/** Simpler rules are those in which some run of steps is left out, or is replaced by one step. */
function hasSimplerRule(rule: Pipeline, cases: readonly Case[]): boolean {
  const explains = (other: Pipeline) => {
    const run = compilePipeline(other);
    return cases.every(({ input, output }) => sameOutput(run(input), output));
  };
  for (let start = 0; start < rule.length; start++) {
    for (let length = 1; start + length <= rule.length; length++) {
      if (explains(rule.toSpliced(start, length))) return true;
      const replaces = (steps: Pipeline) =>
        steps.some((step) => explains(rule.toSpliced(start, length, step)));
      if (length > 1 && RULE_STEPS.some(replaces)) return true;
    }
  }
  return false;
}

/** The level as a player sees it, which reveals neither its number nor its grade. */
const shownLevel = (publicExamples: Case[]): PublicLevel => ({
  spec: 'codeapi-puzzle/v1',
  id: 'generated',
  version: 1,
  type: 'blackbox-transform',
  metadata: {
    title: 'A generated level',
    story: `Its rule has 1 to ${GRADES} steps.`,
    tags: [],
    author: 'arena',
  },
  io: { input: INPUTS, output: { kind: 'integer-array' } },
  limits: LIMITS,
  publicExamples: publicExamples as PublicLevel['publicExamples'],
});
