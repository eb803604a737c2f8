import type { Card } from '../cards/card.js';
import type { Deal } from '../cards/deal.js';
import type { Betting } from './betting.js';
import { BOARD_CARDS } from './street.js';

/** A hand with all its cards, including those that no player may see. */
export interface Hand {
  /** Counts from 1. */
  readonly handNumber: number;
  readonly deal: Deal;
  readonly betting: Betting;
}

export const faceUpBoard = ({ deal, betting }: Hand): Card[] =>
  deal.board.slice(0, BOARD_CARDS[betting.street]);
