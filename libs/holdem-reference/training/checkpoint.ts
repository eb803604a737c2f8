import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { TrainingState } from '#libs/equilibrium';

/** All that decides a training's result, beside its length. */
export interface Recipe {
  readonly seed: string;
  readonly lanes: number;
}

interface Checkpoint extends Omit<TrainingState, 'totals'> {
  readonly recipe: Recipe;
  readonly batches: number;
}

export function saveCheckpoint(path: string, recipe: Recipe, batches: number, state: TrainingState): void {
  const { regrets, strategySums, strategy } = state;
  const checkpoint: Checkpoint = { recipe, batches, regrets, strategySums, strategy };
  writeFileSync(`${path}.new`, serialize(checkpoint));
  renameSync(`${path}.new`, path);
}

/** Gives the number of batches already played. */
export function resumeFrom(path: string, recipe: Recipe, state: TrainingState): number {
  if (!existsSync(path)) return 0;
  const checkpoint = deserialize(readFileSync(path)) as Checkpoint;
  if (!isDeepStrictEqual(checkpoint.recipe, recipe))
    throw new Error(`${path} is from a training with ${JSON.stringify(checkpoint.recipe)}.`);
  for (const part of ['regrets', 'strategySums', 'strategy'] as const) state[part].set(checkpoint[part]);
  return checkpoint.batches;
}
