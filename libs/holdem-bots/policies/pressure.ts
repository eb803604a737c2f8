import type { Move, TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { betPotShare, callIf, raiseTimes } from '../moves.js';
import type { Policy } from '../policy.js';
import { chanceAhead, drawChance, STRONG_DRAW, topShare } from '../reading/hand-strength.js';
import { openingShare, playersBehind } from '../reading/position.js';
import { continuingShare, raiserRange } from '../reading/preflop-ranges.js';
import { type Spot, spotOf } from '../reading/spot.js';

/** From the cutoff on, it opens this many times as many hands as a sound player. */
const STEALING = 1.4;
const RERAISING_SHARE = 0.25;
/** How often it keeps betting with nothing against one opponent. */
const CONTINUATION = { preflop: 0, flop: 0.85, turn: 0.45, river: 0.25 };
const SEMI_BLUFF_RAISES = 0.5;
/** How likely it must be ahead to bet, to raise, and to raise again. */
const VALUE = [0.65, 0.88, 0.96];

function preflop(view: TurnView, spot: Spot): Move {
  const hand = topShare(view);
  if (spot.raises === 0) {
    const share = openingShare(view) * (playersBehind(view) <= 3 ? STEALING : 1);
    return hand < share ? raiseTimes(view, spot, 2.5) : callIf(view, false);
  }
  const range = raiserRange(view, spot);
  if (hand < RERAISING_SHARE * range) return raiseTimes(view, spot, 3);
  return callIf(view, hand < continuingShare(range, spot));
}

function postflop(view: TurnView, spot: Spot, random: Random): Move {
  const { raises, potOdds, opponents } = spot;
  const ahead = chanceAhead(view, opponents.length);
  const draw = drawChance(view);
  const roll = random.fraction();
  const isValue = ahead > VALUE[Math.min(raises, 2)]!;
  const isSemiBluff = draw >= STRONG_DRAW && (raises === 0 || (raises === 1 && roll < SEMI_BLUFF_RAISES));
  const isContinuation =
    raises === 0 && spot.aggressor === view.seat && roll < CONTINUATION[view.street] / opponents.length;
  if (isValue || isSemiBluff || isContinuation) return betPotShare(view, spot, 2 / 3);
  return callIf(view, ahead > 0.35 + potOdds || 1.5 * draw > potOdds);
}

export const pressure: Policy = {
  description: 'Steals the blinds, keeps betting after it has raised, and semi-bluffs its draws.',
  quick: true,
  decide: (view, random) => (view.street === 'preflop' ? preflop : postflop)(view, spotOf(view), random),
};
