import { type Level, TIMEOUT_SECONDS } from '#libs/puzzle-dsl';
import { passesReview } from '#libs/puzzle-solver';

/** It gets no longer than the shortest session, so a level that is slow to search cannot hold up the others. */
export default function review({ level, secret }: { level: Level; secret: string }): Promise<boolean> {
  const deadline = Date.now() + TIMEOUT_SECONDS.min * 1000;
  return passesReview(level, secret, () => Date.now() > deadline);
}
