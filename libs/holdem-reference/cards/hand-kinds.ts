import { RANKS } from '#libs/holdem';
import { DRAWS, partsOf } from './buckets.js';
import { leastShareOf } from './levels.js';

export const HAND_KINDS = ['weak', 'draw', 'middling', 'strong'] as const;

export type HandKind = (typeof HAND_KINDS)[number];

/** The shares of all holdings that a hand must beat on the board as it is. */
const MIDDLING = 0.48;
const STRONG = 0.83;

const [TEN, QUEEN] = [RANKS.indexOf('T'), RANKS.indexOf('Q')];

/** A bucket in a word, for a reader. */
export function handKindOf(street: number, bucket: number): HandKind {
  if (street === 0) {
    const [row, column] = [Math.floor(bucket / RANKS.length), bucket % RANKS.length];
    if (row === column || Math.min(row, column) >= TEN) return 'strong';
    return row > column || column >= QUEEN ? 'middling' : 'weak';
  }
  const { level, draw } = partsOf(street, bucket);
  const share = leastShareOf(level, street === 3);
  if (share >= STRONG) return 'strong';
  if (draw >= DRAWS.gutshot) return 'draw';
  return share >= MIDDLING ? 'middling' : 'weak';
}
