import { z } from 'zod';
import type { Cell } from './floor.js';
import type { Stock } from './goods.js';

export const MAX_HEALTH = 20;
export const MAX_ENERGY = 10;
export const BREAD_HEALTH = 2;
export const BREAD_ENERGY = 5;
export const REACH = 1;

export const causeSchema = z.enum(['combat', 'hunger', 'zone', 'forfeit']);
export type Cause = z.infer<typeof causeSchema>;

export interface Contestant extends Cell {
  id: number;
  /** Which of the eight spawns it began on. Chance is keyed on this, so that seat numbers decide nothing. */
  spawn: number;
  health: number;
  energy: number;
  carrying: Stock;
  eliminated: { turn: number; cause: Cause } | null;
}

export function isStanding(contestant: Contestant): boolean {
  return contestant.eliminated === null;
}

/** Written out field by field: a search copies everybody for each turn, and a spread is far slower. */
export function copyOf({ id, spawn, x, y, health, energy, carrying, eliminated }: Contestant): Contestant {
  return {
    id,
    spawn,
    x,
    y,
    health,
    energy,
    carrying: { bread: carrying.bread, circuit: carrying.circuit },
    eliminated,
  };
}

export function feed(contestant: Contestant): void {
  contestant.health = Math.min(MAX_HEALTH, contestant.health + BREAD_HEALTH);
  contestant.energy = Math.min(MAX_ENERGY, contestant.energy + BREAD_ENERGY);
}
