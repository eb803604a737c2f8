import { LRUCache } from 'lru-cache';
import { Board, BOARD_CARDS, type CardCode, DECK, Stub } from '#libs/holdem';
import { Buckets } from './buckets.js';

export const HOLDING_COUNT = (DECK.length * (DECK.length - 1)) / 2;

/** A number for each holding, from 0. */
export const numberOf = (first: CardCode, second: CardCode): number =>
  first > second ? (first * (first - 1)) / 2 + second : numberOf(second, first);

/** Every holding that a board leaves possible. */
export interface AllHoldings {
  /** Their numbers. On the turn and the river the weakest come first, and equal ones go by number. */
  readonly numbers: Uint16Array;
  /** How many of the last of those no holding beats. */
  readonly unbeaten: number;
  /** By number. */
  readonly buckets: Uint16Array;
}

/** A round plays its deals from both seats and then scores them, so this has room for a round's boards, in about 5 MB. */
const known = new LRUCache<string, AllHoldings>({ max: 1000 });

export function allHoldingsOn(cards: readonly CardCode[]): AllHoldings {
  const key = cards.join();
  let holdings = known.get(key);
  if (!holdings) known.set(key, (holdings = workOut(cards)));
  return holdings;
}

/** Filled again for each board, with a holding's strength and number in one figure that sorts by both. */
const figures = new Float64Array(HOLDING_COUNT);
/** Room below a strength for a number. */
const NUMBERS = 2048;

function workOut(cards: readonly CardCode[]): AllHoldings {
  const [board, sorter, { codes }] = [new Board(cards), new Buckets(cards), new Stub(cards)];
  const isRanked = cards.length >= BOARD_CARDS.turn;
  const buckets = new Uint16Array(HOLDING_COUNT);
  let count = 0;
  for (let high = 1; high < codes.length; high++) {
    for (let low = 0; low < high; low++) {
      const number = numberOf(codes[high]!, codes[low]!);
      buckets[number] = sorter.of(codes[high]!, codes[low]!);
      const strength = isRanked ? board.strengthWith(codes[high]!, codes[low]!) : 0;
      figures[count++] = strength * NUMBERS + number;
    }
  }
  if (isRanked) figures.subarray(0, count).sort();

  const numbers = new Uint16Array(count);
  // A figure's low bits are its number.
  for (let index = 0; index < count; index++) numbers[index] = figures[index]! & (NUMBERS - 1);
  const leastOfBest = figures[count - 1]! - numbers[count - 1]!;
  let beaten = count;
  while (beaten > 0 && figures[beaten - 1]! >= leastOfBest) beaten--;
  return { numbers, unbeaten: count - beaten, buckets };
}
