import type { Items, Pipeline, Step } from '#libs/puzzle-dsl';
import { Endings } from './endings.js';
import { hashOf, type Observation, weightOf } from './evidence.js';
import { bitsOf } from './step-cost.js';
import { vocabularyFor, type Word } from './vocabulary.js';

const STEPS_BETWEEN_CLOCK_READS = 1_000;
const BITS_PER_ROUND = 1.5;
const MAX_REMEMBERED_STATES = 1_000_000;
const MAX_FINDINGS = 200;

/** If a pipeline's looked-up ending is this many bits less likely than the round's budget, it may fit by coincidence. */
const TRUSTED_ENDING_BITS = 20;

/**
 * Tries pipelines in order of likelihood: depth first within a budget of bits, which grows each round. It
 * visits millions of them, so it mutates one path instead of building each.
 */
class Search {
  private readonly inputs: Items[];
  private readonly lengths: number[];
  private readonly vocabulary: Word[];
  private readonly endings: Endings;
  private readonly path: Step[] = [];
  private readonly found: Pipeline[] = [];
  /** For each set of intermediate arrays reached in this round, the largest budget of bits that was left there. */
  private readonly visited = new Map<number, number>();
  private stepsTried = 0;
  private stopped = false;

  constructor(
    evidence: readonly Observation[],
    private readonly timeIsUp: () => boolean,
  ) {
    const tellingFirst = evidence.toSorted((a, b) => weightOf(b) - weightOf(a));
    this.inputs = tellingFirst.map(({ input }) => input);
    this.lengths = tellingFirst.map(({ output }) => output.length);
    this.vocabulary = vocabularyFor(evidence);
    this.endings = new Endings(tellingFirst.map(({ output }) => output));
  }

  run(bitsToBeat: number): Pipeline[] {
    this.finish(this.inputs);
    for (let budget = 10; !this.stopped; budget += BITS_PER_ROUND) {
      this.visited.clear();
      this.extend(this.inputs, budget);
      if (Math.min(bitsToBeat, ...this.found.map(bitsOf)) <= budget + TRUSTED_ENDING_BITS) break;
    }
    return this.found;
  }

  private extend(arrays: readonly Items[], budget: number): void {
    const cheapest = this.vocabulary[0]!.bits;
    for (const word of this.vocabulary) {
      const left = budget - word.bits;
      if (left < 0 || this.mustStop()) return;

      const first = word.run(arrays[0]!);
      const mightFinish = this.endings.mightFollow(first);
      const goesOn = left >= cheapest;
      const next = mightFinish || goesOn ? this.advance(word, first, arrays, goesOn) : undefined;
      if (!next || (goesOn && !this.isNew(next, left))) continue;

      this.path.push(word.step);
      if (mightFinish) this.finish(next);
      if (goesOn) this.extend(next, left);
      this.path.pop();
    }
  }

  /** No step lengthens an array, so one that is already too short is a dead end. */
  private advance(
    word: Word,
    first: Items,
    arrays: readonly Items[],
    mayShrink: boolean,
  ): Items[] | undefined {
    const next: Items[] = [];
    for (let index = 0; index < arrays.length; index++) {
      const items = index === 0 ? first : word.run(arrays[index]!);
      const spare = items.length - this.lengths[index]!;
      if (spare < 0 || (spare > 0 && !mayShrink)) return undefined;
      next.push(items);
    }
    return next;
  }

  private isNew(arrays: readonly Items[], left: number): boolean {
    const hash = hashOf(arrays);
    if ((this.visited.get(hash) ?? -1) >= left) return false;
    if (this.visited.size < MAX_REMEMBERED_STATES) this.visited.set(hash, left);
    return true;
  }

  private finish(arrays: readonly Items[]): void {
    if (arrays.some((items, index) => items.length !== this.lengths[index])) return;
    for (const ending of this.endings.from(arrays)) this.found.push([...this.path, ...ending]);
    this.stopped ||= this.found.length >= MAX_FINDINGS;
  }

  private mustStop(): boolean {
    if (++this.stepsTried % STEPS_BETWEEN_CLOCK_READS === 0) this.stopped ||= this.timeIsUp();
    return this.stopped;
  }
}

/** The likeliest pipelines that explain the evidence. It gives up when time is up, or a `known` one will do. */
export function searchPipelines(
  evidence: readonly Observation[],
  timeIsUp: () => boolean,
  known: Pipeline[],
) {
  return new Search(evidence, timeIsUp).run(Math.min(...known.map(bitsOf)));
}
