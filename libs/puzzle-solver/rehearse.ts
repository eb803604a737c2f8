import {
  challengePoolOf,
  compilePipeline,
  drawChallenges,
  guardedInputsOf,
  type Level,
  publicViewOf,
  sameOutput,
} from '#libs/puzzle-dsl';
import { Seed } from '#libs/seeded-random';
import { solve } from './solve.js';

/**
 * Lets the solver play a level with no server, on the examples and queries of one session. It has cracked the level
 * if its rule is right for the whole pool of challenges that `secret` gives, and so for those of every agent.
 */
export async function rehearse(level: Level, timeIsUp: () => boolean, secret = 'rehearsal') {
  const oracle = compilePipeline(level.private.oracle.pipeline);
  const pool = challengePoolOf(level, secret);
  // It must be right for others' challenges too, so it is shown a spread of those that it could not query anyway.
  const others = guardedInputsOf(pool).filter((_, index) => index % 16 === 0);
  let queriesUsed = 0;
  const solution = await solve(
    {
      level: publicViewOf(level, ''),
      challengeInputs: [...new Set([...drawChallenges(pool, 'rehearsal'), ...others])],
      query: (input) => {
        queriesUsed++;
        return oracle(input);
      },
    },
    { timeIsUp, random: Seed.from(secret).stream() },
  );
  const guess = solution && compilePipeline(solution.pipeline);
  const cracked =
    guess !== undefined && pool.inputs.every((input) => sameOutput(guess(input), oracle(input)));
  return { cracked, queriesUsed };
}
