import { RANKS } from '#libs/holdem';

// A set of ranks has a bit for each, from the deuce up. These tables are by such a set.
const RANK_SETS = 2 ** RANKS.length;

/** The ten sets that make a straight. */
const STRAIGHTS = [0b1000000001111, ...Array.from({ length: 9 }, (_, low) => 0b11111 << low)];

export const SIZES = new Uint8Array(RANK_SETS);
/** The most ranks that it has of any one straight. */
export const STRAIGHT_CARDS = new Uint8Array(RANK_SETS);
/** The ranks that would complete a straight. */
export const STRAIGHT_OUTS = new Uint16Array(RANK_SETS);

for (let ranks = 1; ranks < RANK_SETS; ranks++) {
  SIZES[ranks] = SIZES[ranks >> 1]! + (ranks & 1);
  for (const straight of STRAIGHTS) {
    const held = SIZES[ranks & straight]!;
    STRAIGHT_CARDS[ranks] = Math.max(STRAIGHT_CARDS[ranks]!, held);
    if (held === 4) STRAIGHT_OUTS[ranks]! |= straight & ~ranks;
  }
}
