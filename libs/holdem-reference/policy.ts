import { codeOf, type Move, type TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { followHand } from './betting/follow-hand.js';
import { FOLD, type Spot } from './betting/lines.js';
import type { Book } from './book.js';
import { Buckets } from './cards/buckets.js';

/** The decision in a view, if the reference has the seat to act. */
export function spotIn(book: Book, { seat, button, blinds, players, actions }: TurnView): Spot {
  const { stack, committed } = players[seat]!;
  const terms = {
    book,
    reference: seat === button ? 0 : 1,
    bigBlind: blinds.big,
    stack: stack + committed,
  } as const;
  return followHand(terms, actions).at(-1) as Spot;
}

/** For a table that `flawInTable` passes. It keeps nothing between decisions. */
export function decideByBook(book: Book, view: TurnView, random: Random): Move {
  const spot = spotIn(book, view);
  const [first, second] = view.holeCards.map(codeOf);
  const chances = spot.chancesOfChoices(new Buckets(view.board.map(codeOf)).of(first!, second!));
  let left = random.fraction();
  const drawn = chances.findIndex((chance) => (left -= chance) < 0);
  return legalMove(spot, spot.moves[drawn < 0 ? chances.findLastIndex((chance) => chance > 0) : drawn]!);
}

function legalMove({ bet, betting: { committed, actor, before } }: Spot, move: number): Move {
  if (move === FOLD) return { action: 'fold' };
  if (move === bet) return { action: committed[actor] === bet ? 'check' : 'call' };
  return { action: bet === before ? 'bet' : 'raise', amount: move - before };
}
