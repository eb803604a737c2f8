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

  /** By Cholesky's method. Each squared weight costs `penalty`, which keeps those of rare terms near zero. */
  solve(penalty: number): number[] {
    const { products, size } = this;
    const factor = new Float64Array(size * size);
    const at = (row: number, column: number) => factor[row * size + column]!;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        let rest = products[row * size + column]! + (row === column ? penalty : 0);
        for (let inner = 0; inner < column; inner++) rest -= at(row, inner) * at(column, inner);
        factor[row * size + column] = row === column ? Math.sqrt(rest) : rest / at(column, column);
      }
    }
    const weights = [...this.withTarget];
    for (let row = 0; row < size; row++) {
      for (let inner = 0; inner < row; inner++) weights[row]! -= at(row, inner) * weights[inner]!;
      weights[row]! /= at(row, row);
    }
    for (let row = size - 1; row >= 0; row--) {
      for (let inner = row + 1; inner < size; inner++) weights[row]! -= at(inner, row) * weights[inner]!;
      weights[row]! /= at(row, row);
    }
    return weights;
  }
}
