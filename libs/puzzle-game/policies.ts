import type { Player } from '#libs/game';
import { type Items, randomInput } from '#libs/puzzle-dsl';
import { solve } from '#libs/puzzle-solver';
import type { Random } from '#libs/seeded-random';
import type { PuzzleAction, PuzzleView } from './puzzle-play.js';

/** The solver stops after this much work and not after a time, so that it plays alike on every machine. */
const THOUSANDS_OF_PIPELINES = 300;

type PuzzlePlayer = Player<PuzzleView, PuzzleAction>;

export const randomPlayer = (): PuzzlePlayer => ({
  decide: ({ level, challengeInputs }, random) => ({
    action: { answers: challengeInputs.map(() => randomInput(level.io.input, random)) },
  }),
});

/** The solver asks its queries by calling a function, so each call here ends one decision and waits for the next. */
export function solverPlayer(): PuzzlePlayer {
  let decided: { resolve(choice: { action: PuzzleAction }): void; reject(error: unknown): void };
  let giveOutput: ((output: Items) => void) | undefined;

  function start({ level, challengeInputs }: PuzzleView, random: Random): void {
    let spent = 0;
    const query = (input: Items) =>
      new Promise<Items>((resolve) => {
        giveOutput = resolve;
        decided.resolve({ action: { query: input } });
      });
    solve(
      { level, challengeInputs, query },
      { random, timeIsUp: () => ++spent > THOUSANDS_OF_PIPELINES },
    ).then(
      (solution) =>
        decided.resolve({ action: { answers: (solution?.answers ?? challengeInputs) as Items[] } }),
      (error: unknown) => decided.reject(error),
    );
  }

  return {
    decide: (view, random) =>
      new Promise((resolve, reject) => {
        decided = { resolve, reject };
        if (giveOutput) giveOutput(view.queries.at(-1)!.output);
        else start(view, random);
      }),
  };
}
