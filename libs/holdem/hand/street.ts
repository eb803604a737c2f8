export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const;

export type Street = (typeof STREETS)[number];

export const BOARD_CARDS: Readonly<Record<Street, number>> = { preflop: 0, flop: 3, turn: 4, river: 5 };
