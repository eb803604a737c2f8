import { activeOn, includesEffect } from './deck.js';
import type { Match } from './match.js';

const CLEAR_SIGHT = 3;
const FOG_SIGHT = 1;

/** How many steps sight and speech carry in the turn to be played. */
export function sightIn(match: Match): number {
  return includesEffect(activeOn(match.turn, match.deck), 'fog') ? FOG_SIGHT : CLEAR_SIGHT;
}
