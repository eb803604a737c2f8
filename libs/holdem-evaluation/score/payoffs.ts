import { DRAW, GRADES } from './grades.js';
import type { Situation } from './situation.js';

// What a loser goes on to pay a winner is a sum of terms, each with a fitted weight. A term is an amount that the
// situation gives, times the chance that the two meet with certain grades. The numbers in this file are chosen.

/** Few weights serve all grades: one that lies between two anchors counts in part as each. */
interface Grid {
  readonly cells: number;
  /** For each pair of grades, by the winner's and then the loser's: the cells that it counts in. */
  readonly parts: readonly (readonly { cell: number; share: number }[])[];
}

function gridOf(anchors: readonly number[], drawAs: number): Grid {
  const sharesOf = (grade: number) => {
    const place = grade === DRAW ? drawAs : Math.max(grade, anchors[0]!);
    return anchors.map((anchor, index) => {
      const neighbour = anchors[index + Math.sign(place - anchor)];
      if (place === anchor) return 1;
      return neighbour === undefined ? 0 : Math.max(0, (place - neighbour) / (anchor - neighbour));
    });
  };
  const shares = Array.from({ length: GRADES }, (_, grade) => sharesOf(grade));
  const partsOf = (winner: number[], loser: number[]) =>
    winner
      .flatMap((one) => loser.map((other) => one * other))
      .flatMap((share, cell) => (share > 0 ? [{ cell, share }] : []));
  return {
    cells: anchors.length ** 2,
    parts: shares.flatMap((winner) => shares.map((loser) => partsOf(winner, loser))),
  };
}

const FINE = gridOf([1, 3, 5, 7, 9, DRAW], DRAW);
const COARSE = gridOf([1, 5, 9], 3.5);

/** About so many pots, but never more than is left to bet. */
const betsOf = (pots: number, { pot, behind }: Situation) => (pots * pot * behind) / (pots * pot + behind);

const turnOf = (seat: number, { button, seats }: Situation) => (seat - button - 1 + seats) % seats;

/** In big blinds, for the fine grid: bets that the pot bounds, and bets that the stacks do. */
const mainAmounts = (situation: Situation) => [betsOf(0.4, situation), betsOf(10, situation)];
const MAIN_AMOUNTS = 2;

/** In big blinds, for the coarse grid: what position, the lead in the betting and a crowd change. */
function furtherAmounts(situation: Situation, winner: number, loser: number): number[] {
  const { live, pot, behind, aggressor, earlierAggressor } = situation;
  const bets = betsOf(2, situation);
  const committed = pot / (pot + behind);
  return [
    bets,
    turnOf(winner, situation) > turnOf(loser, situation) ? bets : 0,
    aggressor === winner ? bets : 0,
    aggressor === loser ? bets : 0,
    aggressor === winner ? bets * committed : 0,
    aggressor === loser ? bets * committed : 0,
    earlierAggressor === winner ? bets : 0,
    earlierAggressor === loser ? bets : 0,
    bets * (1 - 2 / live.length),
  ];
}
const FURTHER_AMOUNTS = 9;

export const TERMS_PER_STREET = MAIN_AMOUNTS * FINE.cells + FURTHER_AMOUNTS * COARSE.cells;

/** Chances of one seat beating another, spread over both grids. */
export interface Wins {
  readonly fine: readonly number[];
  readonly coarse: readonly number[];
}

/** `chances` has one for each pair of grades from `start` on. */
export function winsFrom(chances: readonly number[], start: number): Wins {
  const spreadOver = ({ cells, parts }: Grid) => {
    const spread = new Array<number>(cells).fill(0);
    for (let pair = 0; pair < parts.length; pair++) {
      const chance = chances[start + pair]!;
      if (chance !== 0) for (const { cell, share } of parts[pair]!) spread[cell]! += chance * share;
    }
    return spread;
  };
  return { fine: spreadOver(FINE), coarse: spreadOver(COARSE) };
}

/** Adds to a street's terms what `winner` is paid by `loser`, times `sign`. */
export function addPayoff(
  terms: Float64Array,
  situation: Situation,
  [winner, loser]: readonly [number, number],
  { fine, coarse }: Wins,
  sign: number,
): void {
  let term = 0;
  const add = (amounts: readonly number[], chances: readonly number[]) => {
    for (const amount of amounts) {
      for (let cell = 0; cell < chances.length; cell++) terms[term++]! += sign * amount * chances[cell]!;
    }
  };
  add(mainAmounts(situation), fine);
  add(furtherAmounts(situation, winner, loser), coarse);
}
