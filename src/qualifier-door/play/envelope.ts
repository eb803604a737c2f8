import { emptyObservation, isPlaying, type Observation, observe } from '#libs/qualifier-kernel';
import { type Entrant, isInPlay, type LiveMatch, turnOf } from '../matches/live-match.js';
import type { Envelope } from './play-schemas.js';

/** All that a seat is shown, polled or pushed. It holds nothing that changes within a turn. */
export function envelopeText(match: LiveMatch, entrant: Entrant): string {
  const observation = observationFor(match, entrant);
  const owesAction = isInPlay(match, entrant);
  const envelope: Envelope = {
    match_id: match.id,
    contestant_id: entrant.contestant,
    turn: observation.turn,
    phase: owesAction ? 'awaiting_action' : match.status === 'lobby' ? 'resolving' : 'finished',
    deadline_at: owesAction ? new Date(match.closesAt).toISOString() : undefined,
    observation,
    last_action_result: entrant.defaultedAfter,
  };
  return JSON.stringify(envelope);
}

function observationFor(match: LiveMatch, { contestant }: Entrant): Observation {
  const { game, status } = match;
  const hasNothingToSee = !game || (status === 'aborted' && isPlaying(game, contestant));
  return hasNothingToSee ? emptyObservation(turnOf(match)) : observe(game, contestant);
}
