import { FLOOR, type Play, replayMatch } from '#libs/qualifier-kernel';
import { seedCommitment } from '#libs/seeded-random';
import { hasEnded, type RecordedPlay } from '../matches/live-match.js';
import type { QualifierMatch } from '../matches/match.entity.js';
import { publicLabelOf, type QualifierSeat } from '../matches/seat.entity.js';
import type { QualifierTurn } from '../matches/turn.entity.js';
import {
  type MatchSummary,
  type PublicPlay,
  type QualifierReplay,
  REPLAY_FORMAT,
} from './history-schemas.js';

export interface MatchRecord {
  match: QualifierMatch;
  seats: QualifierSeat[];
  turns: QualifierTurn[];
}

export const countsForRating = ({ rated, voided, status }: QualifierMatch) =>
  rated && !voided && status !== 'aborted';

/** What anybody may know of a match. Until it ends, that is nothing of who plays or how they fare. */
export function summaryOf(match: QualifierMatch, allSeats: QualifierSeat[]): MatchSummary {
  const seats = hasEnded(match) ? allSeats : [];
  const placed = match.status === 'finished' ? seats.toSorted((one, other) => one.place! - other.place!) : [];
  return {
    match_id: match.id,
    status: match.status,
    rated: countsForRating(match),
    broadcast: hasEnded(match) && match.withheldTexts === 0 && seats.every((seat) => seat.labelAllowed),
    rules_version: match.rulesVersion,
    seed_hash: seedCommitment(match.seed, match.salt),
    turn_deadline_seconds: match.turnSeconds,
    turns_played: match.turnsPlayed,
    created_at: match.createdAt.toISOString(),
    ended_at: match.endedAt?.toISOString() ?? null,
    seats: seats.map((seat) => ({
      contestant: seat.contestant,
      agent_id: seat.agentId,
      house_style: seat.houseStyle,
      label: publicLabelOf(seat),
    })),
    placings: placed.map(({ contestant, place, eliminatedOnTurn, cause }) => ({
      contestant,
      place: place!,
      eliminated_on_turn: eliminatedOnTurn,
      cause,
    })),
  };
}

/** The frames are played out from the public turns, so withheld text cannot reach them. */
export function replayOf({ match, seats, turns: recorded }: MatchRecord): QualifierReplay {
  const turns = publicTurnsOf(recorded);
  const replayed = replayMatch(match.seed, kernelTurnsOf(turns), match.rulesVersion);
  if (!replayed.ok) throw new Error(`Match ${match.id} fails on turn ${replayed.turn}. ${replayed.problem}`);
  return {
    game: 'qualifier',
    format: REPLAY_FORMAT,
    ...summaryOf(match, seats),
    seed: match.seed,
    salt: match.salt,
    floor: FLOOR,
    turns,
    frames: replayed.frames,
  };
}

export const publicTurnsOf = (recorded: QualifierTurn[]): QualifierReplay['turns'] =>
  recorded.map(({ turn, plays }) => ({ turn, plays: plays.map(publicPlay) }));

/** A replay's turns as `replayMatch` takes them. */
export function kernelTurnsOf(turns: QualifierReplay['turns']): Play[][] {
  return turns.map(({ plays }) =>
    plays.map(({ contestant, action, say, muted, forfeit }) => ({
      contestant,
      action,
      say: muted ? undefined : (say ?? undefined),
      forfeit,
    })),
  );
}

function publicPlay({ contestant, action, withheld = [], ...play }: RecordedPlay): PublicPlay {
  return {
    contestant,
    action,
    say: withheld.includes('say') ? null : (play.say ?? null),
    diary: withheld.includes('diary') ? null : (play.diary ?? null),
    withheld,
    muted: play.muted ?? false,
    missed: play.missed ?? false,
    forfeit: play.forfeit ?? false,
  };
}
