import { Board, type CardCode, Stub, type Holding } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { FULL_BOARD, gradeHoldings, GRADES } from './grades.js';

/** A hand that is still contested, seen from one seat. */
export interface Contest {
  /** The seat's own first, then the others that are still in. */
  readonly holdings: readonly Holding[];
  /** Every hole card, the folded ones too. */
  readonly dealt: readonly CardCode[];
  /** The size of the board once the street in question is dealt. */
  readonly streetCards: number;
}

/** Both are averages over the cards to come. */
export interface Prospects {
  /** The seat's share of the pot at showdown, less an even share. */
  edge: number;
  /** The chance that it beats a rival, or loses to it, with each pair of grades on this street. See `meetingsAt`. */
  readonly meetings: number[];
}

/** Where the wins or losses against a rival start. They go by the winner's grade, and then the loser's. */
export const meetingsAt = (rival: number, hasWon: boolean): number =>
  (2 * rival + (hasWon ? 0 : 1)) * GRADES * GRADES;

export const noProspects = ({ holdings }: Contest): Prospects => ({
  edge: 0,
  meetings: new Array<number>(meetingsAt(holdings.length - 1, true)).fill(0),
});

/**
 * Adds the prospects on a board to `sum`, times `sign`. They are exact when one card or none is to come, and otherwise
 * an unbiased estimate. A pass shuffles the stub and starts a run-out at each of its cards, so that every card comes
 * equally often in every place. It runs hot, so it reuses arrays.
 */
export function addProspects(
  sum: Prospects,
  sign: number,
  contest: Contest,
  known: readonly CardCode[],
  passes: number,
  random: Random,
): void {
  const { holdings, dealt, streetCards } = contest;
  const stub = new Stub([...dealt, ...known]);
  const { codes } = stub;
  const missing = FULL_BOARD - known.length;
  const runOuts = missing > 1 ? passes * codes.length : codes.length ** missing;
  const start = new Board(known);
  const board = new Board([]);
  const streetBoard = [...known];
  const strengths = holdings.map(() => 0);
  const grades = holdings.map(() => 0);
  if (known.length === streetCards) gradeHoldings(holdings, known, grades);

  const { meetings } = sum;
  const chance = sign / runOuts;
  let edge = 0;
  for (let runOut = 0; runOut < runOuts; runOut++) {
    if (missing > 1 && runOut % codes.length === 0) shuffle(stub, random);
    board.copy(start);
    for (let place = known.length; place < FULL_BOARD; place++) {
      const code = codes[(runOut + place) % codes.length]!;
      board.toggle(code);
      if (place < streetCards) streetBoard[place] = code;
    }
    if (known.length < streetCards) gradeHoldings(holdings, streetBoard, grades);

    let best = 0;
    let winners = 0;
    for (let hand = 0; hand < holdings.length; hand++) {
      const strength = (strengths[hand] = board.strengthWith(holdings[hand]![0], holdings[hand]![1]));
      if (strength > best) winners = 0;
      best = Math.max(best, strength);
      if (strength === best) winners++;
    }
    const hasWon = strengths[0] === best;
    edge += (hasWon ? 1 / winners : 0) - 1 / holdings.length;
    for (let other = 1; other < holdings.length; other++) {
      if (hasWon === (strengths[other] === best)) continue;
      const pair = hasWon ? grades[0]! * GRADES + grades[other]! : grades[other]! * GRADES + grades[0]!;
      meetings[meetingsAt(other - 1, hasWon) + pair]! += chance / winners;
    }
  }
  sum.edge += chance * edge;
}

function shuffle(stub: Stub, random: Random): void {
  stub.putBack();
  for (let card = 1; card < stub.codes.length; card++) stub.draw(random);
}
