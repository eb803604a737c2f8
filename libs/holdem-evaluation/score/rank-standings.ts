import { Board, type CardCode, keyOfRanks, rankOf, RANKS } from '#libs/holdem';

const SUITS = [0, 1, 2, 3];
const WHOLE = 255;

/** Flops, turns and rivers have 8,450 sets of ranks between them, which bounds this at about 3 MB. */
const known = new Map<number, Uint8Array>();

/** For `shareOfRanks`. */
export function rankStandingsOn(board: readonly CardCode[]): Uint8Array {
  const key = keyOfRanks(board);
  let standings = known.get(key);
  if (!standings) known.set(key, (standings = workOut(board)));
  return standings;
}

/** About what share of holdings two cards beat on that board, were there no flushes. */
export const shareOfRanks = (standings: Uint8Array, first: CardCode, second: CardCode): number =>
  standings[rankOf(first) * RANKS.length + rankOf(second)]! / WHOLE;

function workOut(cards: readonly CardCode[]): Uint8Array {
  // With the suits taken in turn, no two more cards make a flush.
  const codes = cards
    .toSorted((one, other) => one - other)
    .map((code, place) => 4 * rankOf(code) + (place % 4));
  const board = new Board(codes);
  const left = Array.from(RANKS, (_, rank) =>
    SUITS.map((suit) => 4 * rank + suit).filter((code) => !codes.includes(code)),
  );
  const kinds = [];
  for (const [high, highs] of left.entries()) {
    for (let low = 0; low <= high; low++) {
      const lows = left[low]!;
      const ways = high === low ? (highs.length * (highs.length - 1)) / 2 : highs.length * lows.length;
      if (ways > 0) kinds.push({ high, low, ways, strength: board.strengthWith(highs[0]!, lows.at(-1)!) });
    }
  }
  const all = kinds.reduce((sum, { ways }) => sum + ways, 0);
  const standings = new Uint8Array(RANKS.length ** 2);
  let beaten = 0;
  for (const { high, low, ways } of kinds.sort((one, other) => one.strength - other.strength)) {
    const standing = (WHOLE * (beaten + ways / 2)) / all;
    standings[high * RANKS.length + low] = standings[low * RANKS.length + high] = standing;
    beaten += ways;
  }
  return standings;
}
