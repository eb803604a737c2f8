import { DEFAULT_STAKES } from '#libs/holdem';
import { requirePeer } from '../peers/require-peer.js';

const pokerTs = requirePeer('poker-ts');
const { startingStack, smallBlind, bigBlind } = DEFAULT_STAKES;

const below = (bound) => Math.floor(Math.random() * bound);

/** Plays hands in poker-ts, choosing evenly among the legal actions and sizes. Gives how many. */
export function playPokerTs(players, hands) {
  for (let hand = 0; hand < hands; hand++) {
    // A new table keeps the stacks equal, which poker-ts needs.
    const table = new pokerTs.Table({ smallBlind, bigBlind }, players);
    for (let seat = 0; seat < players; seat++) table.sitDown(seat, startingStack);
    table.startHand();
    while (!table.areBettingRoundsCompleted()) {
      while (table.isBettingRoundInProgress()) {
        const { actions, chipRange } = table.legalActions();
        const action = actions[below(actions.length)];
        const isRaise = action === 'bet' || action === 'raise';
        table.actionTaken(
          action,
          isRaise ? chipRange.min + below(chipRange.max - chipRange.min + 1) : undefined,
        );
      }
      table.endBettingRound();
    }
    table.showdown();
  }
  return hands;
}
