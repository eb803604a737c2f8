import { z } from 'zod';
import { type Cell, FLOOR_SIZE } from './floor.js';

const TURNS_PER_RING = 8;
const BASE_DAMAGE = 3;
const COLLAPSE_TURN = 40;

export const zoneSchema = z.strictObject({
  safe: z
    .strictObject({ min: z.int(), max: z.int() })
    .nullable()
    .describe('A cell is safe if both x and y are from min to max. Null when no cell is.'),
  damage: z.int().describe('Health lost by ending this turn on a cell that is not safe.'),
  shrinks_on_turn: z.int().nullable().describe('The next turn on which the outer safe ring is lost.'),
});
export type Zone = z.infer<typeof zoneSchema>;

export function zoneOn(turn: number): Zone {
  if (turn >= COLLAPSE_TURN) {
    return { safe: null, damage: BASE_DAMAGE + turn - COLLAPSE_TURN, shrinks_on_turn: null };
  }
  const ringsLost = Math.floor(turn / TURNS_PER_RING);
  return {
    safe: { min: ringsLost, max: FLOOR_SIZE - 1 - ringsLost },
    damage: BASE_DAMAGE,
    shrinks_on_turn: (ringsLost + 1) * TURNS_PER_RING,
  };
}

export function isSafe({ x, y }: Cell, { safe }: Zone): boolean {
  return safe !== null && Math.min(x, y) >= safe.min && Math.max(x, y) <= safe.max;
}
