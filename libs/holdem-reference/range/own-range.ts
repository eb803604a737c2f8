import { type Action, BOARD_CARDS, type CardCode, STREETS } from '#libs/holdem';
import { Pause } from '../betting/pause.js';
import { type RealLine, Spot } from '../betting/spot.js';
import { TURN } from '../betting/tree.js';
import { allHoldingsOn, HOLDING_COUNT, numberOf } from '../cards/all-holdings.js';
import { BUCKETS, Buckets } from '../cards/buckets.js';
import { bucketsWithinRange } from './levels-within-range.js';

export type Sorter = Pick<Buckets, 'of'>;

/**
 * The holdings with which the reference would have played a hand as it did, and so the bucket that it plays each from.
 * That follows from the board and the betting alone, so the estimator works out the same. `lines` are of `actions`.
 */
export class OwnRange {
  /** By a holding's number. It is made only if the hand comes to the turn. */
  private weights?: Float64Array;
  private readonly streets: { numbers: Uint16Array; buckets: Uint16Array }[] = [];
  private linesRead = 0;
  private actionsRead = 0;

  constructor(
    private readonly lines: readonly RealLine[],
    private readonly actions: readonly Action[],
    private readonly board: readonly CardCode[],
  ) {}

  sorterOn(street: number): Sorter {
    if (street < TURN) return new Buckets(this.boardOn(street));
    this.weights ??= new Float64Array(HOLDING_COUNT).fill(1);
    while (this.streets.length <= street) this.read(this.lines[this.linesRead++]!, this.weights);
    const { buckets } = this.streets[street]!;
    return { of: (first, second) => buckets[numberOf(first, second)]! };
  }

  private read(line: RealLine, weights: Float64Array): void {
    if (line instanceof Spot) {
      const action = this.actions[this.actionsRead++]!;
      if (line.phase === 'known') this.narrow(weights, line, line.moves.indexOf(line.moveOf(action)));
    } else if (line instanceof Pause && line.phase === 'dealt') {
      const holdings = allHoldingsOn(this.boardOn(line.street));
      const buckets = line.street < TURN ? holdings.buckets : bucketsWithinRange(line, holdings, weights);
      this.streets.push({ numbers: holdings.numbers, buckets });
    }
  }

  private narrow(weights: Float64Array, spot: Spot, choice: number): void {
    const { numbers, buckets } = this.streets[spot.street]!;
    const chances = new Array<number>(BUCKETS[spot.street]!).fill(-1);
    for (let index = 0; index < numbers.length; index++) {
      const number = numbers[index]!;
      if (weights[number] === 0) continue;
      const bucket = buckets[number]!;
      if (chances[bucket]! < 0) chances[bucket] = spot.chancesOfChoices(bucket)[choice]!;
      weights[number]! *= chances[bucket]!;
    }
  }

  private boardOn(street: number): CardCode[] {
    return this.board.slice(0, BOARD_CARDS[STREETS[street]!]);
  }
}
