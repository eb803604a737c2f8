import { Matrix, solve } from 'ml-matrix';

/** Gathers rows one at a time, and finds the weights that best give each row's target from its terms. */
export class LeastSquares {
  /** The lower triangle of the sums of products of terms, row by row. */
  private readonly products: Float64Array;
  private readonly withTarget: Float64Array;

  constructor(private readonly size: number) {
    this.products = new Float64Array(size * size);
    this.withTarget = new Float64Array(size);
  }

  /** Most terms of a row are zero, so only the others are multiplied. */
  add(terms: Float64Array, target: number, importance: number): void {
    const { products, withTarget, size } = this;
    const used: number[] = [];
    for (let row = 0; row < size; row++) {
      if (terms[row] === 0) continue;
      used.push(row);
      const term = importance * terms[row]!;
      withTarget[row]! += term * target;
      for (let index = 0; index < used.length; index++)
        products[row * size + used[index]!]! += term * terms[used[index]!]!;
    }
  }

  /** Each squared weight costs `penalty`, which keeps those of rare terms near zero. */
  solve(penalty: number): number[] {
    const { products, withTarget, size } = this;
    const lower = Matrix.from1DArray(size, size, products);
    const whole = Matrix.add(lower, lower.transpose()).sub(Matrix.diag(lower.diag()));
    return solve(whole.add(Matrix.eye(size, size, penalty)), Matrix.columnVector(withTarget)).to1DArray();
  }
}
