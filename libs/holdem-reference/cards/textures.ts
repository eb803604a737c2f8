import { type Board, type CardCode, RANKS, suitOf } from '#libs/holdem';
import { SIZES, STRAIGHT_CARDS } from './rank-sets.js';

/** How many kinds of board the player tells apart on the flop, the turn and the river. */
export const TEXTURES = [10, 8, 11] as const;

const QUEEN = RANKS.indexOf('Q');
const KING = RANKS.indexOf('K');

/** The kind of a board: what it makes possible, and so what a strong hand is on it. `suit` is the one that it has most of. */
export function textureOf(cards: readonly CardCode[], board: Board, suit: number): number {
  const { ranks } = board;
  const suited = SIZES[board.ranksIn(suit)]!;
  const repeats = cards.length - SIZES[ranks]!;
  const inStraight = STRAIGHT_CARDS[ranks]!;

  if (cards.length === 3) {
    if (repeats > 0) return 0;
    if (suited === 3) return 1;
    return 2 + 4 * Number(suited === 2) + 2 * Number(inStraight === 3) + Number(ranks >> QUEEN > 0);
  }
  if (cards.length === 4) {
    if (suited === 4) return 0;
    if (suited === 3) return repeats > 0 ? 1 : 2;
    if (repeats > 0) return 3;
    if (inStraight === 4) return 4;
    return inStraight === 3 ? 5 + Number(ranks >> KING > 0) : 7;
  }
  if (repeats > 1) return 0;
  if (suited > 3) return 1;
  if (inStraight > 3) return suited === 3 ? 2 : 3;
  if (suited === 3) return 4 + 2 * repeats + Number(suitOf(cards[4]!) === suit);
  return repeats > 0 ? 8 : 9 + Number(ranks >> KING > 0);
}
