import { Board, type CardCode, Stub } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { FULL_BOARD, gradeHoldings, type Holding } from './grades.js';
import type { Payoffs } from './payoffs.js';

/** A hand that is still contested, seen from one seat. */
export interface Contest {
  /** The seat's own first, then the others that are still in. */
  readonly holdings: readonly Holding[];
  /** Every hole card, the folded ones too. */
  readonly dealt: readonly CardCode[];
  /** The size of the board once the street in question is dealt, and that street's payoffs. */
  readonly streetCards: number;
  readonly payoffs: Payoffs;
}

/** Both are averages over the cards to come. */
export interface Prospects {
  /** The seat's share of the pot at showdown, less an even share. */
  readonly edge: number;
  /** What the losers pay it, or it pays the winner, by their grades on this street. */
  readonly payoff: number;
}

/**
 * Exact when one card or none is to come, and otherwise an unbiased estimate. A pass shuffles the stub and starts a
 * run-out at each of its cards, so that every card comes equally often in every place. It runs hot, so it reuses arrays.
 */
export function prospectsOf(
  contest: Contest,
  known: readonly CardCode[],
  passes: number,
  random: Random,
): Prospects {
  const { holdings, dealt, streetCards, payoffs } = contest;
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

  let edge = 0;
  let payoff = 0;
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
      payoff +=
        (hasWon ? payoffs[grades[0]!]![grades[other]!]! : -payoffs[grades[other]!]![grades[0]!]!) / winners;
    }
  }
  return { edge: edge / runOuts, payoff: payoff / runOuts };
}

function shuffle(stub: Stub, random: Random): void {
  stub.putBack();
  for (let card = 1; card < stub.codes.length; card++) stub.draw(random);
}
