import { Board, type CardCode, rankOf, RANKS, suitOf } from '#libs/holdem';
import { levelFloorsOn, levelOf, LEVELS, RIVER_LEVELS } from './levels.js';
import { SIZES, STRAIGHT_CARDS, STRAIGHT_OUTS } from './rank-sets.js';
import { textureOf, TEXTURES } from './textures.js';

/** From none to the best. A faint one needs two more cards for a flush, or is for a low flush with one hole card. */
export const DRAWS = { none: 0, faint: 1, gutshot: 2, openEnded: 3, flush: 4, great: 5 } as const;

/** With a draw, two levels count as one. */
const DRAW_LEVELS = LEVELS / 2;
const KINDS = LEVELS + DRAWS.great * DRAW_LEVELS;

/** By street, how many kinds of cards the player tells apart. Before the flop that is every starting hand. */
export const BUCKETS = [
  RANKS.length ** 2,
  TEXTURES[0] * KINDS,
  TEXTURES[1] * KINDS,
  TEXTURES[2] * RIVER_LEVELS,
];

/** Sorts holdings on one board by how they stand now, what they draw to, and the kind of board. Earlier streets are forgotten. */
export class Buckets {
  private readonly board: Board;
  private readonly floors: readonly number[] = [];
  private readonly texture: number = 0;

  constructor(private readonly cards: readonly CardCode[]) {
    const board = (this.board = new Board(cards));
    if (cards.length === 0) return;
    let suit = 0;
    for (let other = 1; other < 4; other++)
      if (SIZES[board.ranksIn(other)]! > SIZES[board.ranksIn(suit)]!) suit = other;
    this.floors = levelFloorsOn(cards, board, SIZES[board.ranksIn(suit)]! >= 3 ? suit : -1);
    this.texture = textureOf(cards, board, suit);
  }

  of(first: CardCode, second: CardCode): number {
    if (this.cards.length === 0) return startingHandOf(first, second);
    const level = this.levelOf(first, second);
    if (this.cards.length === 5) return this.texture * RIVER_LEVELS + level;
    const draw = this.drawOf(first, second);
    return (
      this.texture * KINDS + (draw === DRAWS.none ? level : LEVELS + (draw - 1) * DRAW_LEVELS + (level >> 1))
    );
  }

  /** On the flop or the turn. */
  drawOf(first: CardCode, second: CardCode): number {
    const { ranks } = this.board;
    const all = ranks | (1 << rankOf(first)) | (1 << rankOf(second));
    const outs = STRAIGHT_CARDS[all] === 5 ? 0 : SIZES[STRAIGHT_OUTS[all]! & ~STRAIGHT_OUTS[ranks]!]!;
    const flush =
      suitOf(first) === suitOf(second)
        ? this.flushDrawOf(suitOf(first), (1 << rankOf(first)) | (1 << rankOf(second)))
        : Math.max(
            this.flushDrawOf(suitOf(first), 1 << rankOf(first)),
            this.flushDrawOf(suitOf(second), 1 << rankOf(second)),
          );
    if (outs === 0) return flush;
    return flush >= DRAWS.flush ? DRAWS.great : outs === 1 ? DRAWS.gutshot : DRAWS.openEnded;
  }

  private levelOf(first: CardCode, second: CardCode): number {
    return levelOf(this.board.strengthWith(first, second), this.floors);
  }

  /** `own` is the set of the holding's ranks in the suit. */
  private flushDrawOf(suit: number, own: number): number {
    const all = this.board.ranksIn(suit) | own;
    const suited = SIZES[all]!;
    if (suited !== 4 && (suited !== 3 || this.cards.length > 3)) return DRAWS.none;
    const highest = 31 - Math.clz32(own);
    const betterCards = RANKS.length - highest - SIZES[all >> highest]!;
    const usesBoth = SIZES[own] === 2;
    if (suited === 3) return usesBoth || betterCards <= 1 ? DRAWS.faint : DRAWS.none;
    if (betterCards === 0) return DRAWS.great;
    return usesBoth || betterCards <= 3 ? DRAWS.flush : DRAWS.faint;
  }
}

/** What a bucket after the flop stands for. With a draw, the level is the lower of two. */
export function partsOf(street: number, bucket: number): { level: number; draw: number } {
  const kind = bucket % (street === 3 ? RIVER_LEVELS : KINDS);
  if (street === 3 || kind < LEVELS) return { level: kind, draw: DRAWS.none };
  return { level: 2 * ((kind - LEVELS) % DRAW_LEVELS), draw: 1 + Math.floor((kind - LEVELS) / DRAW_LEVELS) };
}

/** The bucket of the same draw and kind of board at another level. */
export function atLevel(street: number, bucket: number, level: number): number {
  const parts = partsOf(street, bucket);
  return bucket + (parts.draw === DRAWS.none ? level - parts.level : (level >> 1) - (parts.level >> 1));
}

/** After the flop: all the buckets of the same kind of board as this one. */
export function bucketsBeside(street: number, bucket: number): number[] {
  const kinds = street === 3 ? RIVER_LEVELS : KINDS;
  return Array.from({ length: kinds }, (_, kind) => bucket - (bucket % kinds) + kind);
}

/** A cell of a 13 by 13 chart, with suited hands on one side of the pairs. */
function startingHandOf(first: CardCode, second: CardCode): number {
  const high = Math.max(rankOf(first), rankOf(second));
  const low = Math.min(rankOf(first), rankOf(second));
  return suitOf(first) === suitOf(second) ? high * RANKS.length + low : low * RANKS.length + high;
}
