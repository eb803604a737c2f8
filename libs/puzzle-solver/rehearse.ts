import { compilePipeline, drawChallenges, type Level, publicViewOf, sameOutput } from '#libs/puzzle-dsl';
import { Seed } from '#libs/seeded-random';
import { solve } from './solve.js';

const REHEARSAL_SEED = 'rehearsal';

/** Lets the solver play a level with no server, showing it only what a session would, and judges its answers. */
export async function rehearse(level: Level, timeIsUp: () => boolean) {
  const oracle = compilePipeline(level.private.oracle.pipeline);
  const challengeInputs = drawChallenges(level, REHEARSAL_SEED);
  let queriesUsed = 0;
  const solution = await solve(
    {
      level: publicViewOf(level, ''),
      challengeInputs,
      query: (input) => {
        queriesUsed++;
        return oracle(input);
      },
    },
    { timeIsUp, random: Seed.from(REHEARSAL_SEED).stream() },
  );
  const cracked = solution?.answers.every((answer, index) =>
    sameOutput(answer, oracle(challengeInputs[index]!)),
  );
  return { cracked: cracked ?? false, queriesUsed };
}
