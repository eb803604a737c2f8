import { stepsBetween } from '../floor.js';
import { sightIn } from '../sight.js';
import type { Resolution } from './resolution.js';

/** Speech reaches those whom the speaker could see at the start of the turn, wherever anybody then moves. */
export function resolveSpeech(turn: Resolution): void {
  const earshot = sightIn(turn.match);
  for (const speaker of turn.standing) {
    const text = turn.playOf(speaker).say;
    if (!text) continue;
    const hearers = turn.standing.filter(
      (other) => other !== speaker && stepsBetween(speaker, other) <= earshot,
    );
    turn.match.speech.push({ speaker: speaker.id, text, heardBy: hearers.map(({ id }) => id) });
  }
}
