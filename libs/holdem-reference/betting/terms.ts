import type { Player } from '#libs/equilibrium';
import type { Book } from '../book.js';

/** What stays the same through a real hand. Its amounts are in chips, and player 0 has the button. */
export interface Terms {
  readonly book: Book;
  readonly reference: Player;
  readonly bigBlind: number;
  readonly stack: number;
}

/** A move is the player's total for the hand after it, or this. */
export const FOLD = -1;

export const other = (player: Player): Player => (1 - player) as Player;
