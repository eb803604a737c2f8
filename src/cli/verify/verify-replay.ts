import { Difference, type Findings } from './difference.js';
import { verifyPokerReplay } from './poker-replay.js';
import { verifyQualifierReplay } from './qualifier-replay.js';

/** Trusts nothing in `parsed`, and throws the first `Difference`. `hands` stands in for a poker replay's own. */
export function verifyReplay(parsed: unknown, hands?: Iterable<unknown>): Findings {
  const replay = Object(parsed) as Record<string, unknown>;
  if (replay.game === 'poker') return verifyPokerReplay(replay, hands);
  if (replay.game === 'qualifier') return verifyQualifierReplay(replay);
  const remedy = 'Save /api/matches/ID/replay or /v1/matches/ID/replay once the match has ended.';
  throw new Difference('game', `it is neither "poker" nor "qualifier", so this is no replay. ${remedy}`);
}
