import type { Match } from './match.js';

/** How long built-in players may hold up a request, before the rest is left to a worker. */
const INLINE_MS = 2;

const hasBuiltInTurn = (match: Match) => match.isAdvancing && match.turn !== 'hosted' && !match.mustRest;

/**
 * Plays the turns that need no outside answer, until one does or the time is up. Where it stops does not change what is
 * played. Returns whether the time ran out.
 */
export function playBuiltInTurns(match: Match, budgetMs: number): boolean {
  const stopAt = performance.now() + budgetMs;
  while (hasBuiltInTurn(match)) {
    match.playBuiltIn();
    if (performance.now() > stopAt) return hasBuiltInTurn(match);
  }
  return false;
}

/** The same inside a request, where only quick policies may reply. */
export function playQuickTurns(match: Match): void {
  const stopAt = performance.now() + INLINE_MS;
  while (hasBuiltInTurn(match) && match.policyToAct?.quick !== false && performance.now() < stopAt) {
    match.playBuiltIn();
  }
}
