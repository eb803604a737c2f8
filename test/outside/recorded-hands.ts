import { readPhh } from '../../libs/holdem/test/phh-reader.js';
import { readOutside, readOutsideLines } from './material.js';

export { matchOptionsFor, moveToSend } from '../../libs/holdem/test/recorded-hand.js';

// Both loaders give { id, button, smallBlind, bigBlind, ante, stacks, holeCards, board, moves, finalStacks },
// where a move is { seat, action, amount? }.

/** Pluribus against professionals (Brown and Sandholm, 2019). A few final stacks end in half a chip. */
export const realHands = () => readPhh(readOutside('data/pluribus.phhs.gz'));

/** Awkward hands. Each move also has the `street`, the `pot` and the `legalActions`, less `allin`, that it faced. */
export const refereeHands = () =>
  readOutsideLines('data/holdem-referee.jsonl.gz').map(({ actions, ...hand }) => ({
    ...hand,
    moves: actions.map((turn) => ({
      seat: turn.seat,
      action: turn.action,
      amount: turn.to,
      street: turn.street,
      pot: turn.pot,
      legalActions: turn.legal.map((action) => legalAction(action, turn)),
    })),
  }));

function legalAction(action, { toCall, minTo, maxTo }) {
  if (action === 'call') return { action, amount: toCall };
  return action === 'bet' || action === 'raise' ? { action, min: minTo, max: maxTo } : { action };
}

export const withoutAllIn = (legalActions) => legalActions.filter(({ action }) => action !== 'allin');
