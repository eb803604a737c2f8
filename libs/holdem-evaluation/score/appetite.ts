import { type Board, type CardCode, CATEGORIES, categoryOf, rankOf, RANKS, suitOf } from '#libs/holdem';

const ACE = RANKS.length - 1;
const THREE_OF_A_KIND = CATEGORIES.indexOf('three-of-a-kind');

const APPETITE = { nothing: 0.05, aceHigh: 0.15, draw: 0.5, twoPair: 1, better: 1.1 };
/** By the number of board ranks above the pair. */
const PAIR_APPETITE = [0.8, 0.5, 0.35];

const levelOf = (strength: number) => CATEGORIES.indexOf(categoryOf(strength));

/** How readily an ordinary player puts more chips in with two cards on a board: about 0 with nothing, 1 with two pair. */
export function appetiteOf(first: CardCode, second: CardCode, board: Board, isRiver: boolean): number {
  const made = levelOf(board.strengthWith(first, second));
  const gained = made - levelOf(board.strength);
  const high = Math.max(rankOf(first), rankOf(second));
  const low = Math.min(rankOf(first), rankOf(second));
  const { ranks } = board;
  if (gained === 0) {
    if (!isRiver && isDraw(first, second, board)) return APPETITE.draw;
    return high === ACE ? APPETITE.aceHigh : APPETITE.nothing;
  }
  if (made >= THREE_OF_A_KIND) return APPETITE.better;
  if (gained > 1) return APPETITE.twoPair;
  const pair = ranks & (1 << high) ? high : low;
  return PAIR_APPETITE[Math.min(2, sizeOf(ranks >> (pair + 1)))]!;
}

function isDraw(first: CardCode, second: CardCode, board: Board): boolean {
  const ranks = board.ranks | (1 << rankOf(first)) | (1 << rankOf(second));
  if (ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3)) return true;
  const needed = suitOf(first) === suitOf(second) ? 2 : 3;
  return sizeOf(board.ranksIn(suitOf(first))) === needed || sizeOf(board.ranksIn(suitOf(second))) === needed;
}

const sizeOf = (ranks: number): number => (ranks === 0 ? 0 : 1 + sizeOf(ranks & (ranks - 1)));
