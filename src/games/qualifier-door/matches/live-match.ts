import { type Action, type HouseStyle, isPlaying, type Match } from '#libs/qualifier-kernel';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { EpisodeSeat } from '../../../players/episode-matches.js';

export const MATCH_STATUSES = ['lobby', 'running', 'finished', 'aborted'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export const SPOKEN_FIELDS = ['say', 'diary'] as const;
export type SpokenField = (typeof SPOKEN_FIELDS)[number];

/**
 * One contestant's turn as it is stored for ever. The house's turns are stored too, so its code can change without
 * changing old replays.
 */
export interface RecordedPlay {
  contestant: number;
  action: Action;
  say?: string;
  diary?: string;
  /** Texts that the public is not shown. An admin may change this later. */
  withheld?: SpokenField[];
  /** `say` failed moderation when it was said, so nobody heard it. */
  muted?: true;
  /** No action was accepted in time. */
  missed?: true;
  forfeit?: boolean;
}

export interface Rejection {
  kind: 'shape' | 'rule';
  rule?: string;
  message: string;
  known_verbs?: readonly string[];
}

/** How reliably an agent has played so far. */
export interface Conduct {
  actions: number;
  totalResponseMs: number;
  /** Leaves out turns missed in an outage of the arena. */
  missedTurns: number;
  shapeRejections: number;
  ruleRejections: number;
}

/** A seat that an agent holds. */
export interface AgentSeat {
  contestant: number;
  agentId: string;
  takesWebhooks: boolean;
  /** The action accepted for the open turn. */
  play?: RecordedPlay;
  rejected?: { times: number; last: Rejection };
  /** The last rejection of the turn before, if the seat then ran out of time. */
  defaultedAfter?: Rejection;
  defaultedTurns: number[];
  missedInARow: number;
  conduct: Conduct;
}

/** All that playing a match needs, stored as one JSON value. No function changes one in place. */
export interface LiveMatch {
  id: string;
  status: MatchStatus;
  fromLobby: boolean;
  /** A match without this field uses the first version of the rules. */
  rulesVersion?: number;
  seed: string;
  turnSeconds: number;
  /** When the lobby or the turn opened, and when it closes, in milliseconds since 1970. */
  openedAt: number;
  closesAt: number;
  entrants: AgentSeat[];
  house: { contestant: number; style: HouseStyle }[];
  /** Null until the match starts. */
  game: Match | null;
  /** Set if the match is played in memory, as an episode. These agents get their seats when its turns are stored. */
  episodeSeats?: readonly EpisodeSeat[];
}

/** A match after a change, and the turns that the change played. */
export interface Step {
  match: LiveMatch;
  turns: { turn: number; plays: RecordedPlay[] }[];
}

export const hasEnded = ({ status }: { status: MatchStatus }) =>
  status === 'finished' || status === 'aborted';

export const turnOf = ({ game }: LiveMatch) => game?.turn ?? 0;

/** Whether the open turn waits, or waited, for an action from this agent. */
export function isInPlay(match: LiveMatch, { contestant }: AgentSeat): boolean {
  return match.status === 'running' && isPlaying(match.game!, contestant);
}

export function withSeat(match: LiveMatch, changed: AgentSeat): LiveMatch {
  const entrants = match.entrants.map((one) => (one.contestant === changed.contestant ? changed : one));
  return { ...match, entrants };
}

/** Another agent's match is refused exactly as an unknown one is. */
export function seatIn(match: LiveMatch, agentId: string): AgentSeat {
  const seat = match.entrants.find((one) => one.agentId === agentId);
  if (!seat) throw noSuchMatch();
  return seat;
}

export function noSuchMatch(): Refusal {
  return new Refusal('not-found', 'NO_SUCH_MATCH', 'No match with this id is open to this caller.');
}
