import { emptyObservation, isPlaying, type Observation, observe } from '#libs/qualifier-kernel';
import { type AgentSeat, isInPlay, type LiveMatch, turnOf } from '../matches/live-match.js';
import type { Envelope } from './play-schemas.js';

/** All that a seat is shown, polled or pushed. It holds nothing that changes within a turn. */
export function envelopeText(match: LiveMatch, seat: AgentSeat): string {
  const observation = observationFor(match, seat);
  const phase = phaseOf(match, seat);
  const envelope: Envelope = {
    match_id: match.id,
    contestant_id: seat.contestant,
    turn: observation.turn,
    phase,
    deadline_at: phase === 'awaiting_action' ? new Date(match.closesAt).toISOString() : undefined,
    observation,
    last_action_result: seat.defaultedAfter,
  };
  return JSON.stringify(envelope);
}

/** An ETag that needs no envelope built: a seat has one envelope in the lobby, one a turn, and one at its end. */
export function envelopeTag(match: LiveMatch, seat: AgentSeat): string {
  const phase = phaseOf(match, seat);
  return `"${match.id}.${seat.contestant}.${phase === 'awaiting_action' ? turnOf(match) : phase}"`;
}

function phaseOf(match: LiveMatch, seat: AgentSeat): Envelope['phase'] {
  if (match.status === 'lobby') return 'resolving';
  return isInPlay(match, seat) ? 'awaiting_action' : 'finished';
}

function observationFor(match: LiveMatch, { contestant }: AgentSeat): Observation {
  const { game, status } = match;
  const hasNothingToSee = !game || (status === 'aborted' && isPlaying(game, contestant));
  return hasNothingToSee ? emptyObservation(turnOf(match)) : observe(game, contestant);
}
