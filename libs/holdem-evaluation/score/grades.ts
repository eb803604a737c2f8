import { type CardCode, type Holding, rankOf, RANKS, suitOf } from '#libs/holdem';
import { rankStandingsOn, shareOfRanks } from './rank-standings.js';

export const FULL_BOARD = 5;

/** The shares of holdings beaten at which a hand goes up a grade. They are chosen to crowd the top, where pots grow. */
const FLOORS = [0.3, 0.5, 0.62, 0.72, 0.8, 0.87, 0.92, 0.96, 0.985];
/** The grade of a hand that is played for its straight or flush draw, since it beats less than `MADE`. */
export const DRAW = FLOORS.length + 1;
export const GRADES = DRAW + 1;
const MADE = 0.72;
/** Roughly the share of holdings that have a flush, by the most cards of one suit on the board. */
const FLUSHES = [0, 0, 0, 0.04, 0.36, 0.36];

/** A set of cards' suits is a count for each, in four bits. */
const suitCount = (code: CardCode) => 1 << (4 * suitOf(code));
const suitedWith = (code: CardCode, suits: number) => (suits >> (4 * suitOf(code))) & 15;

/** Writes into `grades` how each holding looks to its owner on a board: from 0 for the worst to 9, or `DRAW`. */
export function gradeHoldings(
  holdings: readonly Holding[],
  board: readonly CardCode[],
  grades: number[],
): void {
  const standings = rankStandingsOn(board);
  let ranks = 0;
  let suits = 0;
  let flushes = 0;
  for (const code of board) {
    ranks |= 1 << rankOf(code);
    suits += suitCount(code);
    flushes = Math.max(flushes, FLUSHES[suitedWith(code, suits)]!);
  }
  for (let hand = 0; hand < holdings.length; hand++) {
    const high = Math.max(holdings[hand]![0], holdings[hand]![1]);
    const low = Math.min(holdings[hand]![0], holdings[hand]![1]);
    const allSuits = suits + suitCount(high) + suitCount(low);
    const flushCard = suitedWith(low, allSuits) > suitedWith(high, allSuits) ? low : high;
    const suited = suitedWith(flushCard, allSuits);
    const share =
      suited >= 5
        ? 1 - 0.9 * flushes * (1 - rankOf(flushCard) / (RANKS.length - 1))
        : shareOfRanks(standings, high, low) * (1 - flushes);
    const all = ranks | (1 << rankOf(high)) | (1 << rankOf(low));
    const isDraw = suited === 4 || (all & (all >> 1) & (all >> 2) & (all >> 3)) !== 0;
    grades[hand] = isDraw && share < MADE && board.length < FULL_BOARD ? DRAW : gradeOf(share);
  }
}

function gradeOf(share: number): number {
  let grade = 0;
  while (grade < FLOORS.length && share >= FLOORS[grade]!) grade++;
  return grade;
}
