import { type Card, RANKS } from '#libs/holdem';

export const ACE = RANKS.length - 1;

/** From the highest, with repeats. */
export const ranksOf = (cards: readonly Card[]): number[] =>
  cards.map((card) => RANKS.indexOf(card[0]!)).sort((a, b) => b - a);

export const ofSuit = (cards: readonly Card[], suit: string): Card[] =>
  cards.filter((card) => card[1] === suit);

export const mostOfOneSuit = (cards: readonly Card[]): number =>
  Math.max(...cards.map((card) => ofSuit(cards, card[1]!).length));

/** The ranks of each straight, from five-high up. */
export const STRAIGHTS = Array.from({ length: 10 }, (_, low) =>
  [-1, 0, 1, 2, 3].map((step) => (low + step < 0 ? ACE : low + step)),
);
