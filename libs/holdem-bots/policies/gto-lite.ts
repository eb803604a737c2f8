import { isAggressive, type Move, type TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { betPotShare, callIf, checkOrCall, raiseTimes } from '../moves.js';
import type { Policy } from '../policy.js';
import { chanceAhead, drawChance, STRONG_DRAW, topShare } from '../reading/hand-strength.js';
import { openingShare } from '../reading/position.js';
import { continuingShare, raiserRange } from '../reading/preflop-ranges.js';
import { type Spot, spotOf } from '../reading/spot.js';

/** Hands within this much of a range's edge are played either way. */
const MIXED_EDGE = 0.15;
const RERAISING_SHARE = 0.15;
const BET_SIZE = 2 / 3;
/** The top of its range that it bets for value, and that it raises. */
const VALUE_BETS = 0.28;
const VALUE_RAISES = 0.08;
/** Value hands that it checks, so that a check does not always mean weakness. */
const TRAPS = 0.15;
/** Its range shrinks by this power of the pot's growth: a bet of two thirds of the pot leaves about 60%. */
const NARROWING = 0.56;

function preflop(view: TurnView, spot: Spot, random: Random): Move {
  const hand = topShare(view) * (1 + MIXED_EDGE * (2 * random.fraction() - 1));
  if (spot.raises === 0) return hand < openingShare(view) ? raiseTimes(view, spot, 2.5) : callIf(view, false);
  const range = raiserRange(view, spot);
  const value = RERAISING_SHARE * range;
  const calls = continuingShare(range, spot);
  // The bluffs are the best hands that would otherwise fold, one for every two value hands.
  const isBluff = spot.raises === 1 && spot.potOdds < 0.42 && hand >= calls && hand < calls + value / 2;
  return hand < value || isBluff ? raiseTimes(view, spot, 3) : callIf(view, hand < calls);
}

/** Where the hand stands among those that it would have played this way, from 0 for the best to 1. */
function placeInRange(view: TurnView, { opponents }: Spot): number {
  const preflopBet = view.actions.findLast((action) => action.street === 'preflop' && isAggressive(action));
  const growth =
    view.players[view.seat]!.committed / ((preflopBet?.amount ?? view.blinds.big) + view.blinds.ante);
  return Math.min(1, (1 - chanceAhead(view, opponents.length)) * growth ** NARROWING);
}

function betOrCheck(view: TurnView, spot: Spot, random: Random): Move {
  const place = placeInRange(view, spot);
  // This many bluffs for each value bet leave a caller indifferent. They come from the weakest third, and from draws.
  const bluffs = (VALUE_BETS * (1 - TRAPS) * BET_SIZE) / (1 + BET_SIZE) / spot.opponents.length;
  let frequency = place > 2 / 3 ? 3 * bluffs : 0;
  if (drawChance(view) >= STRONG_DRAW) frequency = 0.6;
  if (place < VALUE_BETS) frequency = 1 - TRAPS;
  return random.fraction() < frequency ? betPotShare(view, spot, BET_SIZE) : checkOrCall(view);
}

function defend(view: TurnView, spot: Spot, random: Random): Move {
  const place = placeInRange(view, spot);
  const draw = drawChance(view);
  const isBluff = spot.raises === 1 && draw >= STRONG_DRAW && random.fraction() < 0.25;
  if (place < VALUE_RAISES || isBluff) return betPotShare(view, spot, BET_SIZE);
  // If it continued with less of its range than this, the bet would profit with any two cards.
  const minimumDefence = (1 - 2 * spot.potOdds) / (1 - spot.potOdds);
  return callIf(view, place < minimumDefence || 1.5 * draw > spot.potOdds);
}

export const gtoLite: Policy = {
  description: 'Mixes its play: ranges by position, bluffs in balance with value bets, and minimum defence.',
  quick: true,
  decide(view, random) {
    const spot = spotOf(view);
    if (view.street === 'preflop') return preflop(view, spot, random);
    return (spot.toCall === 0 ? betOrCheck : defend)(view, spot, random);
  },
};
