import type { Level } from '#libs/puzzle-dsl';
import { rehearse } from './rehearse.js';

/**
 * The search is bounded by work, so that a busy machine gives the same verdict. It grows with a level's queries,
 * because a deep search on little evidence finds only coincidences.
 */
const THOUSANDS_OF_PIPELINES = { perQuery: 1_000, most: 10_000 };

/**
 * Whether the solver works a level out in one session. If so, there is a public program that gets past it.
 * A search that the clock cuts short says nothing against the level, and gives `undefined`.
 */
export async function passesReview(
  level: Level,
  secret: string,
  timeIsUp: () => boolean,
  mostThousands: number = THOUSANDS_OF_PIPELINES.most,
): Promise<boolean | undefined> {
  let left = Math.min(mostThousands, THOUSANDS_OF_PIPELINES.perQuery * (1 + level.limits.maxQueries));
  const clock = { ranOut: false };
  const { cracked } = await rehearse(level, () => --left < 0 || (clock.ranOut ||= timeIsUp()), secret);
  return !cracked && clock.ranOut ? undefined : cracked;
}
