import type { Pause } from '../betting/pause.js';
import { RIVER } from '../betting/tree.js';
import type { AllHoldings } from '../cards/all-holdings.js';
import { atLevel, bucketsBeside, DRAWS, partsOf } from '../cards/buckets.js';
import { LEVELS, RIVER_LEVELS } from '../cards/levels.js';

/**
 * The table balances its bluffs and calls for the usual range on a kind of board. On one real board the range is
 * stronger or weaker, and a player who knows which would always bluff or never. So a holding moves toward the level
 * that its place in the real range has in the usual one. It goes half of the way, which closes most of that leak and
 * costs little against those who do not use it. One that nothing beats has the top level.
 */
export function bucketsWithinRange(
  dealt: Pause,
  { numbers, unbeaten, buckets }: AllHoldings,
  weights: Float64Array,
): Uint16Array {
  const { street } = dealt;
  const shares = usualShares(dealt, buckets[numbers[0]!]!);
  const top = shares.length - 1;
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += weights[numbers[index]!]!;

  const moved = new Uint16Array(buckets.length);
  let [level, ceiling, passed] = [0, total * shares[0]!, 0];
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index]!;
    while (level < top && passed + weights[number]! / 2 > ceiling) ceiling += total * shares[++level]!;
    passed += weights[number]!;
    // Every other holding rounds up.
    const halfway = (partsOf(street, buckets[number]!).level + level + (number & 1)) >> 1;
    moved[number] = atLevel(street, buckets[number]!, index < numbers.length - unbeaten ? halfway : top);
  }
  return moved;
}

/** By level: its share of the reference's range in training, on boards of the kind that `example` is a bucket of. */
function usualShares({ terms: { book, reference }, street, marks }: Pause, example: number): number[] {
  const shares = new Array<number>(street === RIVER ? RIVER_LEVELS : LEVELS).fill(0);
  for (const bucket of bucketsBeside(street, example)) {
    let usual = 0;
    for (const { mark, share } of marks) usual += share * book.shareAt(mark, reference, bucket);
    const { level, draw } = partsOf(street, bucket);
    shares[level]! += usual / 2;
    shares[draw === DRAWS.none ? level : level + 1]! += usual / 2;
  }
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}
