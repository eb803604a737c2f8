import type { Random } from '#libs/seeded-random';
import { type Card, codeOf, DECK } from './card.js';
import { Stub } from './stub.js';

export const BOARD_SIZE = 5;

export interface Deal {
  /** By seat. A seat without chips has none. */
  readonly holeCards: readonly (readonly Card[] | null)[];
  readonly board: readonly Card[];
}

/** Keeps the `fixed` cards and deals the rest: the board first, then two cards to each seat that has chips. */
export function dealCards(stacks: readonly number[], random: Random, fixed?: Partial<Deal>): Deal {
  const stub = new Stub(fixed ? cardsOf(fixed).map(codeOf) : []);
  const draw = () => DECK[stub.draw(random)]!;
  const board = fixed?.board?.slice() ?? [];
  while (board.length < BOARD_SIZE) board.push(draw());
  const holeCards = stacks.map((stack, seat) =>
    stack > 0 ? (fixed?.holeCards?.[seat] ?? [draw(), draw()]) : null,
  );
  return { holeCards, board };
}

export function cardsOf({ holeCards, board }: Partial<Deal>): Card[] {
  return [...(holeCards ?? []), board].flatMap((cards) => cards ?? []);
}
