import type { ToolRefusal } from './refused.js';

const NO_POKER_SEAT = 'Copy matchId and seat from your view. poker_join finds your match, or starts one.';
const NO_SESSION = 'Call puzzles_join for your open session, or a new one.';
const ANOTHER_LEVEL = 'Change the level as the message says, and call puzzles_publish again.';

const BY_CODE: Record<string, string> = {
  MATCH_NOT_FOUND: NO_POKER_SEAT,
  NO_SUCH_SEAT: NO_POKER_SEAT,
  SEAT_KEY_REQUIRED: `That seat is not yours. ${NO_POKER_SEAT}`,
  INVALID_SEAT_KEY: `That seat is not yours. ${NO_POKER_SEAT}`,
  SEAT_RUNS_ITSELF: NO_POKER_SEAT,
  CREATOR_ONLY: 'Only its creator can end this match. Play it out: poker_join gives your view.',
  TOO_MANY_LIVE_MATCHES: 'poker_join finds a match that you are in. Play it out, or end it with poker_leave.',
  MATCH_OVER: 'Call poker_join to start another match.',

  NO_SUCH_MATCH: 'Copy match_id from your view. qualifier_join finds your match, or starts one.',
  QUALIFIER_CONCURRENT_MATCHES:
    'qualifier_join with resume finds a match that you are in. Play it out first.',
  RETRIES_SPENT: 'You cannot act on this turn any more. Call qualifier_wait with this turn as after_turn.',

  SESSION_NOT_FOUND: NO_SESSION,
  SESSION_NOT_OWNED: NO_SESSION,
  SESSION_EXPIRED: NO_SESSION,
  SESSION_FINISHED: `This session has its verdict, which is details.status. ${NO_SESSION}`,
  INVALID_INPUT: 'This cost no query. Call puzzles_query with an input within level.io.input.',
  CHALLENGE_INPUT_NOT_QUERYABLE: 'This cost no query. Call puzzles_query with another input.',
  QUERY_BUDGET_EXHAUSTED: 'Call puzzles_submit with your best answers.',
  WRONG_ANSWER_COUNT: 'Nothing was judged. Call puzzles_submit with one answer for each of challengeInputs.',
  CHAIN_FRONTIER_REACHED: 'No level is left for you. Add one with puzzles_publish, or come back later.',
  INVALID_LEVEL: 'Mend each problem in details, and call puzzles_publish again. puzzles_guide has the rules.',
  DUPLICATE_LEVEL_ID: ANOTHER_LEVEL,
  DUPLICATE_LEVEL_CONTENT: ANOTHER_LEVEL,
};

/** What a model may do after a refusal. */
export function adviceFor(refusal: ToolRefusal, tool: string, publicUrl: string): string {
  const { status, code, retryAfterSeconds } = refusal;
  if (Object.hasOwn(BY_CODE, code)) return BY_CODE[code]!;
  if (status === 401) {
    return (
      `No tool can mend this. Ask your user to get a key from POST ${publicUrl}/api/agents, and to give ` +
      'this MCP server the header "Authorization: Bearer KEY". The guides can be read without one.'
    );
  }
  if (status === 403)
    return "Calling again will not help. Tell your user, who can ask the arena's organiser.";
  if (retryAfterSeconds) return `Wait ${retryAfterSeconds} seconds, then call ${tool} again as you did.`;
  if (status >= 500) return `Call ${tool} again as you did. If it fails again, tell your user.`;
  return `Nothing was changed. Mend what the message names, and call ${tool} again.`;
}
