import type { Cards, Range } from '#libs/equilibrium';
import { Board, BOARD_CARDS, type CardCode, DECK, type Holding, RANKS, STREETS, Stub } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import type { OwnRange, Sorter } from '../range/own-range.js';
import { Buckets } from './buckets.js';

/** These three trade time for precision, and none can bias a score. `npm run bench -- reference` shows the gain by the clock. */
const HOLDINGS = 128;
const FLOPS = 40;
const RUN_OUTS_FOR_A_BIG_BLIND = 40;

const BOARD_SIZES = STREETS.map((street) => BOARD_CARDS[street]);
const FULL_BOARD = BOARD_CARDS.river;
const ALL_HOLDINGS = Array.from({ length: HOLDINGS }, (_, holding) => holding);

/** What is worked out about the holdings on one street. */
interface StreetNotes {
  readonly board: Board;
  readonly stub: Stub;
  readonly sorter: Sorter;
  readonly ownBucket: number;
  /** By holding, filled in when first asked for. */
  readonly holdingBuckets: (number | null | undefined)[];
  readonly runOuts: number[];
  readonly signs: number[];
}

/**
 * The cards of a hand, for the estimator. The reference's holdings are a sample of all 1,225: its real one, and others
 * drawn as that one was. Any of them could equally be the real one, so the sample needs no weights.
 */
export class SeenCards implements Cards {
  readonly holdings = ALL_HOLDINGS;
  /** Two for each holding. */
  private readonly codes: CardCode[];
  private readonly notes: StreetNotes[] = [];

  constructor(
    private readonly own: Holding,
    real: Holding,
    private readonly board: readonly CardCode[],
    private readonly referenceRange: OwnRange,
    private readonly bigBlind: number,
    private readonly random: Random,
  ) {
    const stub = new Stub(own);
    this.codes = [...real];
    while (this.codes.length < 2 * HOLDINGS) {
      stub.putBack();
      this.codes.push(stub.draw(random), stub.draw(random));
    }
  }

  ownBucket(street: number): number {
    return this.notesOn(street).ownBucket;
  }

  bucketOf(street: number, holding: number): number | null {
    const { holdingBuckets, sorter } = this.notesOn(street);
    let bucket = holdingBuckets[holding];
    if (bucket === undefined) {
      const first = this.codes[2 * holding]!;
      const second = this.codes[2 * holding + 1]!;
      let isSeen = false;
      for (let place = 0; place < BOARD_SIZES[street]!; place++)
        isSeen ||= this.board[place] === first || this.board[place] === second;
      bucket = holdingBuckets[holding] = isSeen ? null : sorter.of(first, second);
    }
    return bucket;
  }

  meanOverDeals(street: number, range: Range, figure: (bucket: number) => number): number {
    if (street === 0) return meanOverStartingHands(figure);
    const { stub } = this.notesOn(street - 1);
    const figureOn = (board: CardCode[]) => figure(new Buckets(board).of(...this.own));
    if (street === 1) return this.meanOverFlops(stub, range, figureOn);

    // A card cannot come when the reference holds it.
    const free = new Array<number>(DECK.length).fill(1);
    range.holdings.forEach((holding, index) => {
      free[this.codes[2 * holding]!]! -= range.chances[index]!;
      free[this.codes[2 * holding + 1]!]! -= range.chances[index]!;
    });
    const earlier = this.board.slice(0, BOARD_SIZES[street - 1]);
    const sum = stub.codes.reduce((total, code) => total + free[code]! * figureOn([...earlier, code]), 0);
    return sum / (stub.codes.length - 2);
  }

  /** A holding keeps its run-outs, so that their noise cancels between the estimator's terms. More chips add more. */
  winnings(street: number, holdings: readonly number[], chips: readonly number[]): number {
    const notes = this.notesOn(street);
    const { runOuts, signs } = notes;
    const missing = FULL_BOARD - BOARD_SIZES[street]!;
    const perChip = RUN_OUTS_FOR_A_BIG_BLIND / this.bigBlind;
    const board = new Board([]);
    let total = 0;
    for (let index = 0; index < holdings.length; index++) {
      if (chips[index] === 0) continue;
      const holding = holdings[index]!;
      const first = this.codes[2 * holding]!;
      const second = this.codes[2 * holding + 1]!;
      const wanted = missing === 0 ? 1 : Math.ceil(chips[index]! * perChip);
      for (; runOuts[holding]! < wanted; runOuts[holding]!++) {
        board.copy(notes.board);
        notes.stub.putBack();
        for (let card = 0; card < missing; card++) board.toggle(this.drawBeside(notes.stub, first, second));
        signs[holding]! += Math.sign(
          board.strengthWith(this.own[0], this.own[1]) - board.strengthWith(first, second),
        );
      }
      total += (chips[index]! * signs[holding]!) / runOuts[holding]!;
    }
    return total;
  }

  /** The holdings are taken at even steps through the range, from a random start. */
  private meanOverFlops(
    stub: Stub,
    { holdings, chances }: Range,
    figureOn: (board: CardCode[]) => number,
  ): number {
    const start = this.random.fraction();
    let [sum, index, passed] = [0, 0, chances[0]!];
    for (let flop = 0; flop < FLOPS; flop++) {
      while (passed < (start + flop) / FLOPS && index < holdings.length - 1) passed += chances[++index]!;
      const [first, second] = [this.codes[2 * holdings[index]!]!, this.codes[2 * holdings[index]! + 1]!];
      const draw = () => this.drawBeside(stub, first, second);
      stub.putBack();
      sum += figureOn([draw(), draw(), draw()]);
    }
    return sum / FLOPS;
  }

  private drawBeside(stub: Stub, first: CardCode, second: CardCode): CardCode {
    let code = stub.draw(this.random);
    while (code === first || code === second) code = stub.draw(this.random);
    return code;
  }

  private notesOn(street: number): StreetNotes {
    if (this.notes[street]) return this.notes[street];
    const cards = this.board.slice(0, BOARD_SIZES[street]);
    return (this.notes[street] = {
      board: new Board(cards),
      stub: new Stub([...this.own, ...cards]),
      sorter: this.referenceRange.sorterOn(street),
      ownBucket: new Buckets(cards).of(...this.own),
      holdingBuckets: new Array<undefined>(HOLDINGS),
      runOuts: new Array<number>(HOLDINGS).fill(0),
      signs: new Array<number>(HOLDINGS).fill(0),
    });
  }
}

/** There are 6 ways to hold a pair, 4 to hold two ranks suited and 12 to hold them unsuited. */
function meanOverStartingHands(figure: (bucket: number) => number): number {
  let sum = 0;
  for (let row = 0; row < RANKS.length; row++) {
    for (let column = 0; column < RANKS.length; column++)
      sum += (row === column ? 6 : row > column ? 4 : 12) * figure(row * RANKS.length + column);
  }
  return sum / ((DECK.length * (DECK.length - 1)) / 2);
}
