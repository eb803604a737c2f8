import type { HandRecord } from '#libs/holdem';
import type { Match } from './match.js';

/** How long built-in players may hold an event loop, before the rest is left to a thread. */
export const INLINE_MS = 2;

/**
 * Plays the turns that need nobody's answer, until another kind comes or the time is up. Where it stops has no
 * bearing on what is played. Returns whether the time ran out.
 */
export function playBuiltInTurns(match: Match, budgetMs: number, onHand?: (hand: HandRecord) => void): boolean {
  const stopAt = performance.now() + budgetMs;
  while (match.isAdvancing && match.turn !== 'hosted' && !match.mustRest) {
    if (performance.now() > stopAt) return true;
    const hand = match.playBuiltIn();
    if (hand) onHand?.(hand);
  }
  return false;
}
