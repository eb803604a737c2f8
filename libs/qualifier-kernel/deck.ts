import { z } from 'zod';
import { pick, type Random, shuffled } from '#libs/seeded-random';
import { type Cell, cellSchema, CENTRE, DIRECTIONS, directionSchema } from './floor.js';
import { zoneOn } from './zone.js';

const TURNS_BETWEEN_CARDS = 5;
const TURNS_IN_EFFECT = 2;
const PASSES_THROUGH_DECK = 2;
const CARDS = ['truce', 'gale', 'fog', 'supply_drop', 'famine'] as const;

export const SUPPLY_DROP_BREAD = 4;

const span = { first_turn: z.int(), last_turn: z.int() };

export const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('truce'), ...span }).describe('Nobody may attack.'),
  z
    .strictObject({ kind: z.literal('gale'), ...span, direction: directionSchema })
    .describe('Nobody may move in this direction.'),
  z.strictObject({ kind: z.literal('fog'), ...span }).describe('Sight and hearing carry 1 step.'),
  z
    .strictObject({ kind: z.literal('supply_drop'), ...span, at: cellSchema })
    .describe('Bread lands on this cell, in time to be taken on the first turn.'),
  z.strictObject({ kind: z.literal('famine'), ...span }).describe('Energy drains twice as fast.'),
]);
export type Effect = z.infer<typeof effectSchema>;

/** Every effect of a match, in order. Each card is played once before any is played again. */
export function dealDeck(random: Random): Effect[] {
  const cards = Array.from({ length: PASSES_THROUGH_DECK }, () => shuffled(CARDS, random)).flat();
  return cards.map((kind, index) => {
    const firstTurn = (index + 1) * TURNS_BETWEEN_CARDS;
    const turns = { first_turn: firstTurn, last_turn: firstTurn + TURNS_IN_EFFECT - 1 };
    if (kind === 'gale') return { kind, ...turns, direction: pick(DIRECTIONS, random) };
    if (kind === 'supply_drop') return { kind, ...turns, at: dropSite(firstTurn, random) };
    return { kind, ...turns };
  });
}

function dropSite(turn: number, random: Random): Cell {
  const { safe } = zoneOn(turn);
  if (!safe) return CENTRE;
  const coordinate = () => safe.min + random.below(safe.max - safe.min + 1);
  return { x: coordinate(), y: coordinate() };
}

export function activeOn(turn: number, deck: readonly Effect[]): Effect[] {
  return deck.filter((effect) => effect.first_turn <= turn && turn <= effect.last_turn);
}

export function announcedOn(turn: number, deck: readonly Effect[]): Effect[] {
  return deck.filter((effect) => effect.first_turn === turn + 1);
}

export function includesEffect(effects: readonly Effect[], kind: Effect['kind']): boolean {
  return effects.some((effect) => effect.kind === kind);
}
