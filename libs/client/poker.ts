import { type ArenaClient, onlyOnce, type Schemas, WAIT_SECONDS } from './arena-client.js';
import { dataOf, isRefusal } from './arena-error.js';

type SeatView = Schemas['PokerSeatView'];

/** The view of a seat that must act. */
export type PokerTurn = SeatView & Required<Pick<SeatView, 'holeCards' | 'legalActions'>>;

export interface PokerMove {
  action: Schemas['PokerLegalAction']['action'];
  /** For a bet or a raise: your total for the street. */
  amount?: number;
}

interface Seat {
  matchId: string;
  seat: number;
  /** Not needed for a seat that has this agent's id. */
  seatKey?: string;
}

/** As in `POST /api/matches`. The agent takes seat 0, and `opponents` the seats after it. */
type NewMatch = Omit<Schemas['CreatePokerMatch'], 'players' | 'autoRun'> & {
  opponents: Schemas['PokerPlayerSpec'][];
};

export interface PokerOptions {
  decide: (turn: PokerTurn) => PokerMove | Promise<PokerMove>;
  /** A match to create, or a seat in one that exists. */
  match: NewMatch | Seat;
  /** Whether an unrated match that waits for this agent is played instead of a new one. The default is true. */
  resume?: boolean;
  signal?: AbortSignal;
}

export interface PokerResult {
  seat: number;
  /** Chips won, or lost if negative. */
  net: number;
  match: Schemas['PokerMatchView'];
}

/** These codes mean that the turn is over: it timed out, or an earlier attempt whose answer was lost has played it. */
const OVERTAKEN = ['STALE_VERSION', 'OUT_OF_TURN', 'TURN_EXPIRED', 'MATCH_OVER'];

async function heldSeat(arena: ArenaClient, signal?: AbortSignal): Promise<Seat | undefined> {
  const query = { mine: true, status: 'running' } as const;
  const { matches } = dataOf(await arena.GET('/api/matches', { params: { query }, signal }));
  return matches.flatMap(({ matchId, kind, seats, yourSeats = [] }) =>
    yourSeats.filter((seat) => kind !== 'rated' && seats[seat]!.remote).map((seat) => ({ matchId, seat })),
  )[0];
}

/** The seat goes by the agent's id and not by a seat key, so that the API key is enough to come back to it. */
async function newSeat(
  arena: ArenaClient,
  { opponents, ...terms }: NewMatch,
  signal?: AbortSignal,
): Promise<Seat> {
  const { agent } = dataOf(await arena.GET('/api/agent', { signal }));
  const body = { ...terms, autoRun: true, players: [{ name: agent.name, agentId: agent.id }, ...opponents] };
  const { matchId } = dataOf(await arena.POST('/api/matches', { params: onlyOnce(), body, signal }));
  return { matchId, seat: 0 };
}

/** Plays one seat until its match ends. */
export async function playPoker(arena: ArenaClient, options: PokerOptions): Promise<PokerResult> {
  const { decide, match: wanted, resume = true, signal } = options;
  const { matchId, seat, seatKey } =
    'matchId' in wanted
      ? wanted
      : ((resume ? await heldSeat(arena, signal) : undefined) ?? (await newSeat(arena, wanted, signal)));
  const path = { id: matchId };
  const header = { 'X-Seat-Key': seatKey };

  const look = async () => {
    const params = { path, header, query: { seat, wait: WAIT_SECONDS } };
    return dataOf(await arena.GET('/api/matches/{id}/view', { params, signal })) as SeatView;
  };
  const act = async (turn: PokerTurn) => {
    const { version } = turn;
    const { action, amount } = await decide(turn);
    const params = { path, header, query: { wait: WAIT_SECONDS } };
    const body = { seat, action, amount, version };
    const answer = await arena.POST('/api/matches/{id}/act', { params, body, signal });
    return isRefusal(answer, ...OVERTAKEN) ? look() : (dataOf(answer) as SeatView);
  };

  let view = await look();
  while (view.status === 'running') view = await (view.legalActions ? act(view as PokerTurn) : look());
  const match = dataOf(await arena.GET('/api/matches/{id}', { params: { path }, signal }));
  return { seat, net: match.standings[seat]!.net, match };
}
