import { LRUCache } from 'lru-cache';
import type { Play, Result, Setup } from '#libs/game';
import { type Items, type PublicLevel, sameOutput } from '#libs/puzzle-dsl';
import { type Random, Seed } from '#libs/seeded-random';
import { type GeneratedLevel, generateLevel } from './generate-level.js';

export interface PuzzleView {
  readonly level: PublicLevel;
  readonly challengeInputs: readonly Items[];
  readonly queries: readonly { readonly input: Items; readonly output: Items }[];
  readonly queriesLeft: number;
}

/** A null query is the fallback. It spends a query and shows nothing. */
export type PuzzleAction = { readonly query: Items | null } | { readonly answers: readonly Items[] };

export interface PuzzleEnding extends Result {
  readonly level: GeneratedLevel;
}

/** Every player of a run meets the same levels, and one takes milliseconds to make. */
const levels = new LRUCache<string, GeneratedLevel>({ max: 100 });

/** One session on one generated level. */
export class PuzzlePlay implements Play<PuzzleView, PuzzleAction, PuzzleEnding> {
  readonly observation: number;
  private readonly level: GeneratedLevel;
  private readonly playerSeed: Seed;
  private queries: PuzzleView['queries'] = [];
  private queriesUsed = 0;
  private isSolved: boolean | undefined;

  constructor({ seed, rulesVersion, first }: Setup) {
    if (rulesVersion !== 1) {
      throw new RangeError(`This release does not know version ${rulesVersion} of the rules of the puzzles.`);
    }
    const key = `${first} ${seed}`;
    this.level = levels.get(key) ?? generateLevel(seed, first);
    levels.set(key, this.level);
    this.observation = first;
    this.playerSeed = Seed.from(seed).derive('puzzles/players');
  }

  get toAct(): number | null {
    return this.isSolved === undefined ? 0 : null;
  }

  view(): PuzzleView {
    const { shown: level, challengeInputs } = this.level;
    return {
      level,
      challengeInputs,
      queries: this.queries,
      queriesLeft: level.limits.maxQueries - this.queriesUsed,
    };
  }

  random(): Random {
    return this.playerSeed.stream(this.observation, this.queriesUsed);
  }

  act(action: PuzzleAction): undefined {
    const { challengeInputs, run } = this.level;
    if ('answers' in action) {
      this.isSolved = challengeInputs.every((input, index) =>
        sameOutput(run(input), action.answers[index] ?? []),
      );
      return;
    }
    this.queriesUsed++;
    if (action.query) this.queries = [...this.queries, { input: action.query, output: run(action.query) }];
  }

  result(): PuzzleEnding {
    return {
      level: this.level,
      scores: [[Number(this.isSolved)]],
      measures: { queries: [[this.queriesUsed]] },
    };
  }
}
