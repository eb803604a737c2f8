import {
  FIRST_RULES_VERSION,
  House,
  isOver,
  isPlaying,
  type Play,
  resolveTurn,
  SEAT_COUNT,
  startMatch,
  WAIT,
} from '#libs/qualifier-kernel';
import {
  type AgentSeat,
  isInPlay,
  type LiveMatch,
  type RecordedPlay,
  type Step,
  turnOf,
} from './live-match.js';

const MISSES_TO_FORFEIT = 3;

export function freeSeatsIn({ entrants }: LiveMatch): number[] {
  const seats = Array.from({ length: SEAT_COUNT }, (_, index) => index + 1);
  return seats.filter((seat) => !entrants.some(({ contestant }) => contestant === seat));
}

/** Closes the lobby: the house takes the empty seats, and the first turn opens. */
export function start(lobby: LiveMatch, now: number): Step {
  const seats = freeSeatsIn(lobby);
  const house = new House(lobby.seed)
    .cast(seats.length)
    .map((style, index) => ({ contestant: seats[index]!, style }));
  const game = startMatch(lobby.seed, lobby.rulesVersion ?? FIRST_RULES_VERSION);
  return openTurn({ ...lobby, status: 'running', house, game }, now);
}

/** Plays the open turn with the actions that are in. A miss is excused when the arena was down during the turn. */
export function closeTurn(match: LiveMatch, now: number, { excuseMisses = false } = {}): Step {
  const plays = housePlays(match);
  const entrants = match.entrants.map((seat) => {
    if (!isInPlay(match, seat)) return seat;
    const settled = seat.play ? acted(seat) : defaulted(seat, turnOf(match), excuseMisses);
    plays.push(seat.play ?? defaultPlay(settled));
    return settled;
  });
  plays.sort((one, other) => one.contestant - other.contestant);

  const next = openTurn({ ...match, entrants, game: resolveTurn(match.game!, plays.map(asHeard)) }, now);
  return { match: next.match, turns: [{ turn: turnOf(match), plays }, ...next.turns] };
}

/** A play as the kernel gets it: without its diary, and without words that moderation stopped. */
export function asHeard({ contestant, action, say, muted, forfeit }: RecordedPlay): Play {
  return { contestant, action, say: muted ? undefined : say, forfeit };
}

/** With no agent left to wait for, the house plays on at once. */
function openTurn(match: LiveMatch, now: number): Step {
  if (isOver(match.game!)) return { match: { ...match, status: 'finished' }, turns: [] };
  if (!match.entrants.some((seat) => isInPlay(match, seat))) return closeTurn(match, now);
  return {
    match: { ...match, openedAt: now, closesAt: now + Math.round(match.turnSeconds * 1000) },
    turns: [],
  };
}

function housePlays({ seed, house, game }: LiveMatch): RecordedPlay[] {
  const standing = house.filter(({ contestant }) => isPlaying(game!, contestant));
  if (standing.length === 0) return [];
  const players = new House(seed);
  return standing.map(({ contestant, style }) => players.play(game!, contestant, style));
}

function acted(seat: AgentSeat): AgentSeat {
  return { ...seat, play: undefined, rejected: undefined, defaultedAfter: undefined, missedInARow: 0 };
}

function defaulted(seat: AgentSeat, turn: number, isExcused: boolean): AgentSeat {
  const misses = isExcused ? 0 : 1;
  return {
    ...seat,
    rejected: undefined,
    defaultedAfter: seat.rejected?.last,
    defaultedTurns: [...seat.defaultedTurns, turn],
    missedInARow: seat.missedInARow + misses,
    conduct: { ...seat.conduct, missedTurns: seat.conduct.missedTurns + misses },
  };
}

function defaultPlay({ contestant, missedInARow }: AgentSeat): RecordedPlay {
  return { contestant, action: WAIT, missed: true, forfeit: missedInARow >= MISSES_TO_FORFEIT || undefined };
}
