import type { Match } from '../match/match.js';
import type { EndReason, MatchState } from '../match/state.js';

/** A stored format: the one thing that can change in a match's state after its end. */
export type VoidableState = MatchState & { voided?: boolean };

/** A match that an admin or the arena's own failure ended has no result to rate. */
export const isPlayedOut = (reason: EndReason): boolean => reason === 'completed' || reason === 'walked-away';

export function countsForRating({ setup, state }: Match): boolean {
  const { end, voided }: VoidableState = state;
  return setup.kind === 'rated' && !voided && (end === null || isPlayedOut(end.reason));
}
