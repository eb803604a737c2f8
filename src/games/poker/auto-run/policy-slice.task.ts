import { playBuiltInTurns } from '../match/built-in-turns.js';
import { changeOf, type MatchChange } from '../match/change.js';
import { Match } from '../match/match.js';
import type { StoredMatch } from '../match/state.js';

export default function playSlice({
  stored,
  budgetMs,
}: {
  stored: StoredMatch;
  budgetMs: number;
}): MatchChange {
  const match = new Match(stored);
  match.state.isLong = playBuiltInTurns(match, budgetMs);
  return changeOf(match, Date.now());
}
