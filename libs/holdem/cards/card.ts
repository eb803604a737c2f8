/** A rank and a suit, such as `As` or `Td`. */
export type Card = string;

/** A card as a number from 0 to 51 for hot loops: four times its rank (deuce 0, ace 12), plus its suit. */
export type CardCode = number;

export type Holding = readonly [CardCode, CardCode];

export const RANKS = '23456789TJQKA';
const SUITS = 'cdhs';

/** All 52 cards, each at the index of its code. */
export const DECK: readonly Card[] = Array.from(RANKS).flatMap((rank) =>
  Array.from(SUITS, (suit) => rank + suit),
);

const CODES = new Map<unknown, CardCode>(DECK.map((card, code) => [card, code]));

export const isCard = (value: unknown): value is Card => CODES.has(value);

export const codeOf = (card: Card): CardCode => CODES.get(card)!;

export const rankOf = (code: CardCode): number => code >> 2;

export const suitOf = (code: CardCode): number => code & 3;

const RANK_KEYS = Array.from(RANKS, (_, rank) => 5 ** rank);

/** One number for all cards with these ranks, in any order and suits. It works since a rank comes four times at most. */
export function keyOfRanks(codes: readonly CardCode[]): number {
  let key = 0;
  for (const code of codes) key += RANK_KEYS[rankOf(code)]!;
  return key;
}

/** Cards written without spaces, such as `Ts7hJh`. */
export const splitCards = (text: string): Card[] => text.match(/../g) ?? [];

/** Why these values are not distinct cards, if they are not. */
export function faultInCards(
  cards: readonly unknown[],
): { code: 'invalid_card' | 'duplicate_card'; message: string } | null {
  if (!cards.every(isCard)) {
    return {
      code: 'invalid_card',
      message: 'A card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as As.',
    };
  }
  const repeated = cards.find((card, index) => cards.indexOf(card) < index);
  return repeated ? { code: 'duplicate_card', message: `The card ${repeated} appears twice.` } : null;
}
