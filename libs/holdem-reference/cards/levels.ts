import { Board, type CardCode, DECK, keyOfRanks, RANKS, suitOf } from '#libs/holdem';

/** The shares of all holdings beaten at which a hand goes up a level. They crowd the top, where pots grow. */
const FLOORS = [0.12, 0.25, 0.37, 0.48, 0.57, 0.65, 0.72, 0.78, 0.83, 0.875, 0.91, 0.94, 0.965, 0.982, 0.993];
const RIVER_FLOORS = [
  0.1, 0.2, 0.28, 0.36, 0.43, 0.5, 0.56, 0.62, 0.67, 0.72, 0.76, 0.8, 0.835, 0.865, 0.89, 0.915, 0.935, 0.952,
  0.966, 0.978, 0.987, 0.993, 0.997,
];

export const LEVELS = FLOORS.length + 1;
export const RIVER_LEVELS = RIVER_FLOORS.length + 1;

export const leastShareOf = (level: number, isRiver: boolean): number =>
  (isRiver ? RIVER_FLOORS : FLOORS)[level - 1] ?? 0;

const RANK_SETS = 2 ** RANKS.length;
/** Room below a strength for the number of holdings that have it. */
const COUNTS = 32;

/** Boards that differ in their ranks or their flush cards number about 50,000, which bounds this at about 12 MB. */
const known = new Map<number, readonly number[]>();

/** The least strength of each level above the lowest. `flushSuit` is the suit of three or more of the cards, or -1. */
export function levelFloorsOn(
  cards: readonly CardCode[],
  board: Board,
  flushSuit: number,
): readonly number[] {
  const key = keyOfRanks(cards) * RANK_SETS + (flushSuit < 0 ? 0 : board.ranksIn(flushSuit));
  let floors = known.get(key);
  if (!floors) known.set(key, (floors = workOut(cards, board, flushSuit)));
  return floors;
}

export function levelOf(strength: number, floors: readonly number[]): number {
  let level = 0;
  while (level < floors.length && strength >= floors[level]!) level++;
  return level;
}

function workOut(cards: readonly CardCode[], board: Board, flushSuit: number): number[] {
  const groups = alikeCards(cards, flushSuit);
  const counted = new Float64Array((groups.length * (groups.length + 1)) / 2);
  let size = 0;
  groups.forEach((group, index) => {
    const add = (second: CardCode, count: number) =>
      (counted[size++] = board.strengthWith(group[0]!, second) * COUNTS + count);
    if (group.length > 1) add(group[1]!, (group.length * (group.length - 1)) / 2);
    for (let other = 0; other < index; other++) add(groups[other]![0]!, group.length * groups[other]!.length);
  });
  const sorted = counted.subarray(0, size).sort();
  const strengthAt = (index: number) => Math.floor(sorted[index]! / COUNTS);

  const left = DECK.length - cards.length;
  const holdings = (left * (left - 1)) / 2;
  const shares = cards.length === 5 ? RIVER_FLOORS : FLOORS;
  const floors: number[] = [];
  for (let index = 0, beaten = 0; index < size;) {
    const strength = strengthAt(index);
    let tied = 0;
    for (; index < size && strengthAt(index) === strength; index++)
      tied += sorted[index]! - strength * COUNTS;
    while (floors.length < shares.length && (beaten + tied / 2) / holdings >= shares[floors.length]!)
      floors.push(strength);
    beaten += tied;
  }
  return floors;
}

/** The cards left, in groups that make the same hands: by rank, with those of the flush suit apart. */
function alikeCards(cards: readonly CardCode[], flushSuit: number): CardCode[][] {
  const groups: CardCode[][] = [];
  for (let rank = 0; rank < RANKS.length; rank++) {
    const plain: CardCode[] = [];
    for (let code = 4 * rank; code < 4 * rank + 4; code++) {
      if (cards.includes(code)) continue;
      if (suitOf(code) === flushSuit) groups.push([code]);
      else plain.push(code);
    }
    if (plain.length > 0) groups.push(plain);
  }
  return groups;
}
