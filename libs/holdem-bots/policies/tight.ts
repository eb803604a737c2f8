import type { Move, TurnView } from '#libs/holdem';
import { betPotShare, callIf, raiseTimes } from '../moves.js';
import type { Policy } from '../policy.js';
import { chanceAhead, drawChance, topShare } from '../reading/hand-strength.js';
import { openingShare } from '../reading/position.js';
import { continuingShare, raiserRange } from '../reading/preflop-ranges.js';
import { type Spot, spotOf } from '../reading/spot.js';

/** It plays this share of the hands that a sound player would. */
const TIGHTNESS = 0.6;
const RERAISING_SHARE = 0.12;
/** How likely it must be ahead to bet, to raise, and to raise again. */
const VALUE = [0.72, 0.92, 0.97];

function preflop(view: TurnView, spot: Spot): Move {
  const hand = topShare(view);
  if (spot.raises === 0) {
    return hand < TIGHTNESS * openingShare(view) ? raiseTimes(view, spot, 3) : callIf(view, false);
  }
  const range = raiserRange(view, spot);
  if (hand < Math.max(0.01, RERAISING_SHARE * range)) return raiseTimes(view, spot, 3);
  return callIf(view, hand < TIGHTNESS * continuingShare(range, spot));
}

function postflop(view: TurnView, spot: Spot): Move {
  const ahead = chanceAhead(view, spot.opponents.length);
  if (ahead > VALUE[Math.min(spot.raises, 2)]!) return betPotShare(view, spot, 2 / 3);
  return callIf(view, ahead > 0.45 + spot.potOdds || drawChance(view) > spot.potOdds);
}

export const tight: Policy = {
  description: 'Plays strong hands by position, bets them for value and never bluffs.',
  quick: true,
  decide: (view) => (view.street === 'preflop' ? preflop : postflop)(view, spotOf(view)),
};
