import { Seed } from '#libs/seeded-random';
import { randomInput } from './input-space.js';
import type { Level } from './level-schema.js';

/** Different from each other and from the examples. Validation has made sure that there are enough. */
export function drawChallenges(level: Level, secret: string): number[][] {
  const random = Seed.from(secret).derive(level.replay.seed).stream();
  const taken = new Set(level.publicExamples.map(({ input }) => input.join()));
  const challenges: number[][] = [];
  while (challenges.length < level.limits.hiddenTests) {
    const input = randomInput(level.io.input, random);
    if (!taken.has(input.join())) challenges.push(input);
    taken.add(input.join());
  }
  return challenges;
}
