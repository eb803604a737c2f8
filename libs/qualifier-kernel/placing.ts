import { z } from 'zod';
import { causeSchema, type Contestant } from './contestant.js';
import type { Match } from './match.js';

export const resultSchema = z.strictObject({
  place: z.int().describe('From 1, the best. Equals share a place.'),
  eliminated_on_turn: z.int().nullable().describe('Null for the last one standing.'),
  cause: causeSchema.nullable(),
});
export type Result = z.infer<typeof resultSchema>;

export interface Placing extends Result {
  contestant: number;
}

/** Final from the turn on which the contestant is eliminated, whatever happens later. */
export function resultOf(match: Match, contestant: Contestant): Result {
  return {
    place: 1 + match.contestants.filter((other) => outlasts(other, contestant)).length,
    eliminated_on_turn: contestant.eliminated?.turn ?? null,
    cause: contestant.eliminated?.cause ?? null,
  };
}

/** The placings of a match that is over, best first; equals are listed by number. */
export function placings(match: Match): Placing[] {
  return match.contestants
    .map((contestant) => ({ contestant: contestant.id, ...resultOf(match, contestant) }))
    .sort((one, other) => one.place - other.place);
}

function outlasts(one: Contestant, other: Contestant): boolean {
  if (!other.eliminated) return false;
  if (!one.eliminated) return true;
  if (one.eliminated.turn !== other.eliminated.turn) return one.eliminated.turn > other.eliminated.turn;
  if (one.eliminated.cause === 'forfeit') return false;
  return other.eliminated.cause === 'forfeit' || one.health > other.health;
}
