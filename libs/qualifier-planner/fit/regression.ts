import { Matrix, solve } from 'ml-matrix';
import { worthOf } from '../assets.js';

export interface Contest {
  /** The assets of each. */
  readonly entrants: readonly (readonly number[])[];
  /** A place in `entrants`. */
  readonly winner: number;
}

const NEWTON_STEPS = 6;
/** Keeps at 0 the weight of an asset in which the entrants never differ. */
const RIDGE = 10;

/** The likeliest weights, if each entrant's chance to win goes with e to the power of its worth (conditional logit). */
export function fitWeights(contests: readonly Contest[], size: number): number[] {
  const zeros = () => new Array<number>(size).fill(0);
  let weights = zeros();
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curvature = weights.map((_, row) => zeros().with(row, RIDGE));
    for (const { entrants, winner } of contests) {
      const odds = entrants.map((assets) => Math.exp(worthOf(assets, weights)));
      const total = odds.reduce((sum, one) => sum + one);
      const mean = zeros();
      entrants.forEach((assets, at) => {
        addTo(mean, assets, odds[at]! / total);
        addSquare(curvature, assets, odds[at]! / total);
      });
      addSquare(curvature, mean, -1);
      addTo(slope, entrants[winner]!, 1);
      addTo(slope, mean, -1);
    }
    const changes = solve(curvature, Matrix.columnVector(slope));
    weights = weights.map((weight, index) => weight + changes.get(index, 0));
  }
  return weights;
}

function addTo(sums: number[], terms: readonly number[], factor: number): void {
  for (let index = 0; index < sums.length; index++) sums[index]! += factor * terms[index]!;
}

function addSquare(matrix: number[][], terms: readonly number[], factor: number): void {
  for (let row = 0; row < terms.length; row++)
    if (terms[row] !== 0) addTo(matrix[row]!, terms, factor * terms[row]!);
}
