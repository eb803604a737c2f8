import { type Level, TIMEOUT_SECONDS } from '#libs/puzzle-dsl';
import { passesReview } from '#libs/puzzle-solver';

/** One try gets no longer than the shortest session, so that the other reviews get their turn. */
export default function review({
  level,
  secret,
}: {
  level: Level;
  secret: string;
}): Promise<boolean | undefined> {
  const deadline = Date.now() + TIMEOUT_SECONDS.min * 1000;
  return passesReview(level, secret, () => Date.now() > deadline);
}
