import { type Action, isAggressive } from '#libs/holdem';
import { FOLD, Pause, type RealLine, Spot, type Terms } from './lines.js';

/** The lines of a real hand, from its first cards to the next decision or the end. */
export function followHand(terms: Terms, actions: readonly Action[], withChoices = false): RealLine[] {
  const lines: RealLine[] = [];
  const moveOn = (line: RealLine): RealLine => {
    lines.push(line);
    return line instanceof Pause ? moveOn(line.next()) : line;
  };
  let line = moveOn(Pause.opening(terms));
  for (const action of actions) {
    const spot = line as Spot;
    // The estimator looks for the next line among the choices, so those must exist first.
    if (withChoices && spot.phase === 'known') spot.choices();
    line = moveOn(spot.after(moveOf(spot, action)));
  }
  return lines;
}

function moveOf({ bet, betting }: Spot, action: Action): number {
  if (action.action === 'fold') return FOLD;
  return isAggressive(action) ? betting.before + action.amount! : bet;
}
