import {
  compilePipeline,
  type Items,
  type Pipeline,
  type PublicLevel,
  type PuzzleOutput,
  type Run,
  sameOutput,
} from '#libs/puzzle-dsl';
import type { Random } from '#libs/seeded-random';
import { explains, type Observation, weightOf } from './evidence.js';
import { QueryPlanner } from './next-query.js';
import { rivalsOf } from './rivals.js';
import { searchPipelines } from './search.js';
import { bitsOf } from './step-cost.js';
import { theoriesAmong, type Theory } from './theories.js';

/** What a session gives any agent. */
export interface Puzzle {
  level: Pick<PublicLevel, 'io' | 'limits' | 'publicExamples'>;
  challengeInputs: readonly Items[];
  query: (input: Items) => PuzzleOutput | Promise<PuzzleOutput>;
}

export interface SolverMeans {
  /** Asked after every thousand pipelines tried, so counting the calls bounds work instead of time. */
  timeIsUp: () => boolean;
  random: Random;
}

export interface Solution {
  /** Explains all that was seen. It need not be spelled like the hidden one, and may still be wrong. */
  pipeline: Pipeline;
  answers: PuzzleOutput[];
}

/** Evidence to gather before searching, in the units of `weightOf`: about three long, varied outputs. */
const WEIGHT_TO_SEARCH = 70;
const SURE_ENOUGH = 0.9995;

const expanded = (output: PuzzleOutput): Items =>
  output.flatMap((item: number | Run) =>
    typeof item === 'number' ? item : Array<number>(item[1]).fill(item[0]),
  );

class Investigation {
  private readonly evidence: Observation[];
  private readonly planner: QueryPlanner;
  private queriesLeft: number;
  private suspects: Pipeline[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly means: SolverMeans,
  ) {
    const { io, limits, publicExamples } = puzzle.level;
    this.evidence = publicExamples.map(({ input, output }) => ({ input, output: expanded(output) }));
    this.planner = new QueryPlanner(io.input, puzzle.challengeInputs, means.random);
    this.queriesLeft = limits.maxQueries;
  }

  /** Spends up to half of the queries, and keeps the rest for telling theories apart. */
  async explore(): Promise<void> {
    const reserve = Math.floor(this.queriesLeft / 2);
    const weight = () => this.evidence.reduce((sum, observation) => sum + weightOf(observation), 0);
    while (this.queriesLeft > reserve && weight() < WEIGHT_TO_SEARCH) {
      const input = this.planner.explore(this.evidence);
      if (!input) return;
      await this.observe(input);
    }
  }

  /** Tests theories until one has predicted a fresh answer and has no serious rival, or queries or time run out. */
  async conclude(): Promise<Pipeline | undefined> {
    for (let predicted = false; ;) {
      const theories = this.theories();
      const [best] = theories;
      const isSettled = !best || (predicted && best.probability >= SURE_ENOUGH);
      if (isSettled || this.queriesLeft === 0 || this.means.timeIsUp()) return best?.pipeline;

      const input = this.planner.separate(theories, this.evidence);
      if (!input) return best.pipeline;
      predicted = sameOutput(best.run(input), await this.observe(input));
    }
  }

  private theories(): Theory[] {
    const survivors = this.suspects.filter((pipeline) => explains(pipeline, this.evidence));
    const favouriteSurvived = survivors.length > 0 && survivors[0] === this.suspects[0];
    if (!favouriteSurvived) survivors.push(...searchPipelines(this.evidence, this.means.timeIsUp, survivors));
    const [likeliest] = survivors.sort((a, b) => bitsOf(a) - bitsOf(b));
    if (!likeliest) return [];

    const theories = theoriesAmong(
      [...survivors, ...rivalsOf(likeliest, this.evidence)],
      this.puzzle.challengeInputs,
    );
    this.suspects = theories.map(({ pipeline }) => pipeline);
    return theories;
  }

  private async observe(input: Items): Promise<Items> {
    const output = expanded(await this.puzzle.query(input));
    this.queriesLeft--;
    this.evidence.push({ input, output });
    return output;
  }
}

/** Infers the hidden rule from examples and queries. Gives nothing if no pipeline fits in the time allowed. */
export async function solve(puzzle: Puzzle, means: SolverMeans): Promise<Solution | undefined> {
  const investigation = new Investigation(puzzle, means);
  await investigation.explore();
  const steps = await investigation.conclude();
  if (!steps) return undefined;
  const pipeline: Pipeline =
    puzzle.level.io.output.kind === 'tuple-array' ? [...steps, { op: 'rle' }] : steps;
  return { pipeline, answers: puzzle.challengeInputs.map(compilePipeline(pipeline)) };
}
