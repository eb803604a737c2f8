import {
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
  type Entrant,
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
  return openTurn({ ...lobby, status: 'running', house, game: startMatch(lobby.seed) }, now);
}

/** Plays the open turn with the actions that are in. A miss is excused when the arena was down during the turn. */
export function closeTurn(match: LiveMatch, now: number, { excuseMisses = false } = {}): Step {
  const plays = housePlays(match);
  const entrants = match.entrants.map((entrant) => {
    if (!isInPlay(match, entrant)) return entrant;
    const settled = entrant.play ? acted(entrant) : defaulted(entrant, turnOf(match), excuseMisses);
    plays.push(entrant.play ?? defaultPlay(settled));
    return settled;
  });
  plays.sort((one, other) => one.contestant - other.contestant);

  const next = openTurn({ ...match, entrants, game: resolveTurn(match.game!, plays.map(asHeard)) }, now);
  return { match: next.match, turns: [{ turn: turnOf(match), plays }, ...next.turns] };
}

/** A play as the kernel gets it: without its diary, and without words that moderation stopped. */
function asHeard({ contestant, action, say, muted, forfeit }: RecordedPlay): Play {
  return { contestant, action, say: muted ? undefined : say, forfeit };
}

/** With no entrant left to wait for, the house plays on at once. */
function openTurn(match: LiveMatch, now: number): Step {
  if (isOver(match.game!)) return { match: { ...match, status: 'finished' }, turns: [] };
  if (!match.entrants.some((entrant) => isInPlay(match, entrant))) return closeTurn(match, now);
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

function acted(entrant: Entrant): Entrant {
  return { ...entrant, play: undefined, rejected: undefined, defaultedAfter: undefined, missedInARow: 0 };
}

function defaulted(entrant: Entrant, turn: number, isExcused: boolean): Entrant {
  const misses = isExcused ? 0 : 1;
  return {
    ...entrant,
    rejected: undefined,
    defaultedAfter: entrant.rejected?.last,
    defaultedTurns: [...entrant.defaultedTurns, turn],
    missedInARow: entrant.missedInARow + misses,
    conduct: { ...entrant.conduct, missedTurns: entrant.conduct.missedTurns + misses },
  };
}

function defaultPlay({ contestant, missedInARow }: Entrant): RecordedPlay {
  return { contestant, action: WAIT, missed: true, forfeit: missedInARow >= MISSES_TO_FORFEIT || undefined };
}
