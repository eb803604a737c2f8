import type { Stakes } from '#libs/holdem';

/** In big blinds, around the depth that it is trained at. */
const DEPTHS = { least: 40, most: 60 };

/** Completes the sentence "The reference ...", unless it can play at this table. */
export function flawInTable(
  {
    startingStack,
    smallBlind,
    bigBlind,
    ante,
  }: Pick<Stakes, 'startingStack' | 'smallBlind' | 'bigBlind' | 'ante'>,
  seats: number,
): string | undefined {
  if (seats !== 2) return `plays heads-up only, and this table has ${seats} seats`;
  if (ante !== 0) return 'plays with no ante';
  if (2 * smallBlind !== bigBlind) return 'needs a small blind of half the big blind';
  const depth = startingStack / bigBlind;
  if (depth >= DEPTHS.least && depth <= DEPTHS.most) return undefined;
  return `plays ${DEPTHS.least} to ${DEPTHS.most} big blinds deep, and these stacks have ${Number(depth.toFixed(2))}`;
}
