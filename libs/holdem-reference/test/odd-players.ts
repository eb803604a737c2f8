import { checkOrCall, raiseTo } from '../../holdem-bots/moves.js';

/** Raises this often, by a share of the pot that `sizeOf` draws, and otherwise checks or calls. */
const bettor = (often, sizeOf) => ({
  decide(view, random) {
    if (random.fraction() >= often) return checkOrCall(view);
    const bet = Math.max(...view.players.map((player) => player.bet));
    return raiseTo(view, bet + sizeOf(random) * (view.pot + bet - view.players[view.seat].bet));
  },
});

/** Players whose sizes the reference was not trained on. */
export const ODD_PLAYERS = {
  'tiny bets': bettor(0.6, (random) => 0.2 * random.fraction()),
  overbets: bettor(0.4, (random) => 1.7 + 5 * random.fraction()),
  'any size': bettor(0.4, (random) => 0.05 * 200 ** random.fraction()),
  shoves: bettor(1, () => 100),
};
