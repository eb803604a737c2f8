import { stepsBetween } from '../floor.js';
import { sightIn } from '../sight.js';
import type { Resolution } from './resolution.js';

/** Words reach those whom the speaker saw when it chose them, wherever anybody then moves. */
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
