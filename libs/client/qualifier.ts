import { type ArenaClient, onlyOnce, type Schemas, WAIT_SECONDS } from './arena-client.js';
import { dataOf, isRefusal } from './arena-error.js';

/** The envelope of a turn that awaits this agent's action. */
export type QualifierTurn = Schemas['QualifierEnvelope'];

/** One of `observation.legal_actions`, with a `diary` and perhaps a `say`. */
export type QualifierMove = Schemas['QualifierAgentAction'];

/** The open lobby, which is rated; a private table, which starts at once; or a match that seats this agent. */
type Entry =
  | { lobby: Schemas['QualifierJoinRequest'] }
  | { table: Schemas['QualifierTableRequest'] }
  | { matchId: string };

export interface QualifierOptions {
  decide: (turn: QualifierTurn) => QualifierMove | Promise<QualifierMove>;
  /** The default is the open lobby. */
  match?: Entry;
  /**
   * Whether a match that this agent is still in is played instead of a new one. The default is true. If `match` names
   * the lobby, a private table does not count.
   */
  resume?: boolean;
  signal?: AbortSignal;
}

export interface QualifierResult {
  matchId: string;
  contestant: number;
  /** From 1, the best. Null if an admin called the match off. */
  place: number | null;
  /** The last envelope. */
  envelope: Schemas['QualifierEnvelope'];
}

/** These codes mean that the turn is over: it timed out, or an earlier attempt whose answer was lost has played it. */
const OVERTAKEN = ['ALREADY_SUBMITTED', 'DEADLINE_PASSED', 'TURN_NOT_OPEN', 'SEAT_FINISHED'];

async function enter(arena: ArenaClient, options: QualifierOptions): Promise<string> {
  const { match = { lobby: {} }, resume = true, signal } = options;
  if ('matchId' in match) return match.matchId;
  if (resume) {
    const params = { query: { playing: true } };
    const { seats } = dataOf(await arena.GET('/api/qualifier/seats', { params, signal }));
    const asksForLobby = options.match !== undefined && 'lobby' in match;
    const held = seats.find((seat) => seat.from_lobby || !asksForLobby);
    if (held) return held.match_id;
  }
  const params = onlyOnce();
  return 'table' in match
    ? dataOf(await arena.POST('/api/qualifier/tables', { params, body: match.table, signal })).match_id
    : dataOf(await arena.POST('/v1/matches', { params, body: match.lobby, signal })).match_id;
}

/** Plays until the match is over for this agent, which may be before it is over for the others. */
export async function playQualifier(arena: ArenaClient, options: QualifierOptions): Promise<QualifierResult> {
  const { decide, signal } = options;
  const matchId = await enter(arena, options);
  const path = { matchId };
  let etag: string | undefined;
  let turnPlayed = 0;

  for (;;) {
    const params = { path, query: { wait: WAIT_SECONDS }, header: { 'If-None-Match': etag } };
    const news = await arena.GET('/v1/matches/{matchId}/turn', { params, signal });
    if (news.response.status === 304) continue;
    const envelope = dataOf(news);
    etag = news.response.headers.get('etag') ?? undefined;

    const { phase, turn, contestant_id: contestant, observation } = envelope;
    if (phase === 'finished')
      return { matchId, contestant, place: observation.result?.place ?? null, envelope };
    if (phase !== 'awaiting_action' || turn === turnPlayed) continue;
    const body = { turn, action: await decide(envelope) };
    const answer = await arena.POST('/v1/matches/{matchId}/actions', { params: { path }, body, signal });
    if (!isRefusal(answer, ...OVERTAKEN)) dataOf(answer);
    turnPlayed = turn;
  }
}
