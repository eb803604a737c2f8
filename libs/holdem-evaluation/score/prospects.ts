import { Board, type CardCode, Stub } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { appetiteOf } from './appetite.js';

const FULL_BOARD = 5;

export type Holding = readonly [CardCode, CardCode];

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
  readonly edge: number;
  /** The same, with each run-out weighted by the appetites of its winner and its keenest loser on this street. */
  readonly edgeInBetting: number;
}

/** Exact when one card or none is to come, and otherwise an unbiased estimate. It runs hot, so it reuses its boards. */
export function prospectsOf(
  contest: Contest,
  known: readonly CardCode[],
  samples: number,
  random: Random,
): Prospects {
  const { holdings, dealt, streetCards } = contest;
  const stub = new Stub([...dealt, ...known]);
  const isExact = known.length >= FULL_BOARD - 1;
  const runOuts = isExact ? stub.codes.length ** (FULL_BOARD - known.length) : samples;
  const start = new Board(known);
  const board = new Board([]);
  const strengths = holdings.map(() => 0);
  const appetites = holdings.map(() => 0);
  const readAppetites = () => {
    for (let hand = 0; hand < holdings.length; hand++) {
      appetites[hand] = appetiteOf(holdings[hand]![0], holdings[hand]![1], board, streetCards === FULL_BOARD);
    }
  };

  let edge = 0;
  let edgeInBetting = 0;
  board.copy(start);
  if (known.length === streetCards) readAppetites();
  for (let runOut = 0; runOut < runOuts; runOut++) {
    board.copy(start);
    stub.putBack();
    for (let size = known.length + 1; size <= FULL_BOARD; size++) {
      board.toggle(isExact ? stub.codes[runOut]! : stub.draw(random));
      if (size === streetCards) readAppetites();
    }
    let best = 0;
    for (let hand = 0; hand < holdings.length; hand++) {
      const strength = (strengths[hand] = board.strengthWith(holdings[hand]![0], holdings[hand]![1]));
      if (strength > best) best = strength;
    }
    let winners = 0;
    let winning = 0;
    let losing = 0;
    for (let hand = 0; hand < holdings.length; hand++) {
      const appetite = appetites[hand]!;
      if (strengths[hand] === best) {
        winners++;
        winning = appetite;
      } else if (appetite > losing) losing = appetite;
    }
    const gain = (strengths[0] === best ? 1 / winners : 0) - 1 / holdings.length;
    edge += gain;
    edgeInBetting += gain * winning * losing;
  }
  return { edge: edge / runOuts, edgeInBetting: edgeInBetting / runOuts };
}
