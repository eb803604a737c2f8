import { codeOf, type Move, type TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { followHand } from './betting/follow-hand.js';
import type { Spot } from './betting/spot.js';
import { FOLD } from './betting/terms.js';
import type { Book } from './book.js';
import { OwnRange, type Sorter } from './range/own-range.js';

/** The decision in a view, if the reference has the seat to act, and the bucket that it plays each holding from. */
export function spotIn(book: Book, view: TurnView): { spot: Spot; sorter: Sorter } {
  const { seat, button, blinds, players, actions, board } = view;
  const { stack, committed } = players[seat]!;
  const terms = {
    book,
    reference: seat === button ? 0 : 1,
    bigBlind: blinds.big,
    stack: stack + committed,
  } as const;
  const lines = followHand(terms, actions);
  const spot = lines.at(-1) as Spot;
  return { spot, sorter: new OwnRange(lines, actions, board.map(codeOf)).sorterOn(spot.street) };
}

/** For a table that `flawInTable` passes. It keeps nothing between decisions. */
export function decideByBook(book: Book, view: TurnView, random: Random): Move {
  const { spot, sorter } = spotIn(book, view);
  const [first, second] = view.holeCards.map(codeOf);
  const chances = spot.chancesOfChoices(sorter.of(first!, second!));
  let left = random.fraction();
  const drawn = chances.findIndex((chance) => (left -= chance) < 0);
  return legalMove(spot, spot.moves[drawn < 0 ? chances.findLastIndex((chance) => chance > 0) : drawn]!);
}

function legalMove({ bet, betting: { committed, actor, before } }: Spot, move: number): Move {
  if (move === FOLD) return { action: 'fold' };
  if (move === bet) return { action: committed[actor] === bet ? 'check' : 'call' };
  return { action: bet === before ? 'bet' : 'raise', amount: move - before };
}
