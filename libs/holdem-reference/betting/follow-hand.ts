import type { Action } from '#libs/holdem';
import { Pause } from './pause.js';
import { type RealLine, Spot } from './spot.js';
import type { Terms } from './terms.js';

/** The lines of a real hand, from its first cards to the next decision or the end. */
export function followHand(terms: Terms, actions: readonly Action[], withChoices = false): RealLine[] {
  const lines: RealLine[] = [];
  const moveOn = (line: RealLine): RealLine => {
    lines.push(line);
    if (!(line instanceof Pause)) return line;
    return moveOn(line.phase === 'closed' ? line.afterCards() : Spot.opening(line));
  };
  let line = moveOn(Pause.opening(terms));
  for (const action of actions) {
    const spot = line as Spot;
    // The estimator looks for the next line among the choices, so those must exist first.
    if (withChoices && spot.phase === 'known') spot.choices();
    line = moveOn(spot.after(spot.moveOf(action)));
  }
  return lines;
}
