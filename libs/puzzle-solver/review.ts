import type { Level } from '#libs/puzzle-dsl';
import { rehearse } from './rehearse.js';

/**
 * The search is bounded by work, so that a busy machine gives the same verdict. It grows with a level's queries,
 * because a deep search on little evidence finds only coincidences.
 */
const THOUSANDS_OF_PIPELINES = { perQuery: 1_000, most: 10_000 };

/** Whether the solver works a level out in one session. If so, there is a public program that gets past it. */
export async function passesReview(level: Level, secret: string, timeIsUp: () => boolean): Promise<boolean> {
  const { perQuery, most } = THOUSANDS_OF_PIPELINES;
  let left = Math.min(most, perQuery * (1 + level.limits.maxQueries));
  return (await rehearse(level, () => --left < 0 || timeIsUp(), secret)).cracked;
}
