import { isAggressive, type Move, type TurnView } from '#libs/holdem';
import { betPotShare, callIf, raiseTimes } from '../moves.js';
import type { Policy } from '../policy.js';
import { chanceAhead, drawChance, STRONG_DRAW, topShare } from '../reading/hand-strength.js';
import { habitsOf, type OpponentNotes, takeNotes } from '../reading/opponent-notes.js';
import { openingShare } from '../reading/position.js';
import { continuingShare } from '../reading/preflop-ranges.js';
import { type Spot, spotOf } from '../reading/spot.js';

/** What the notes say of the opponents in this hand. */
interface Read {
  /**
   * The top share of hands that the strongest opponent likely holds, given how rarely it bets and how often it has bet
   * in this hand.
   */
  readonly range: number;
  /** The chance that they all fold to a bet. */
  readonly allFold: number;
}

/** Above the first fold rate, a bluff with any two cards profits with a margin. Below the second, it never bluffs. */
const STEALS_PAY = 0.6;
const BLUFFS_PAY = 0.45;
const NEVER_FOLDS = 0.2;
/** Even an opponent who rarely bets is given this share of bluffs. */
const BLUFF_ALLOWANCE = 0.15;

function readOf(view: TurnView, { opponents }: Spot, notes: OpponentNotes | undefined): Read {
  const isPreflop = view.street === 'preflop';
  const bets = view.actions.filter(
    (action) => isAggressive(action) && (isPreflop || action.street !== 'preflop'),
  );
  let range = 1;
  let allFold = 1;
  for (const { seat, name, status } of opponents) {
    const { aggression, folding } = habitsOf(name, view.street, notes);
    const ownBets = bets.filter((bet) => bet.seat === seat).length;
    const wasRaise = ownBets > 0 && bets.length > ownBets;
    range = Math.min(range, aggression ** (ownBets === 0 ? 0 : (1 + ownBets + Number(wasRaise)) / 2));
    allFold *= status === 'allin' ? 0 : folding;
  }
  return { range, allFold };
}

function preflop(view: TurnView, spot: Spot, { range, allFold }: Read): Move {
  const hand = topShare(view);
  if (spot.raises === 0) {
    const share = allFold > STEALS_PAY ? 1 : openingShare(view) * (allFold < NEVER_FOLDS ? 0.8 : 1);
    return hand < share ? raiseTimes(view, spot, 2.5) : callIf(view, false);
  }
  if (hand < (0.3 * range) / spot.raises) return raiseTimes(view, spot, 3);
  return callIf(view, hand < continuingShare(Math.min(1, 1.5 * range), spot));
}

function postflop(view: TurnView, spot: Spot, { range, allFold }: Read): Move {
  const ahead = chanceAhead(view, spot.opponents.length);
  const aheadOfRange = Math.max(0, 1 - (1 - ahead) / range);
  const draw = drawChance(view);
  const isPaidOff = allFold < NEVER_FOLDS;
  const value = (isPaidOff ? 0.58 : 0.68) + (spot.raises > 0 ? 0.14 : 0);
  // An opponent who has called a bet has a hand, so its usual fold rate no longer applies.
  const wasCalled = view.actions.some(({ street, action }) => street !== 'preflop' && action === 'call');
  const isBluff = (allFold > BLUFFS_PAY && !wasCalled) || (draw >= STRONG_DRAW && !isPaidOff);
  if (aheadOfRange > value || (isBluff && spot.raises === 0))
    return betPotShare(view, spot, isPaidOff ? 1 : 2 / 3);
  const winning = (1 - BLUFF_ALLOWANCE) * aheadOfRange + BLUFF_ALLOWANCE * ahead;
  return callIf(view, winning + 1.5 * draw > spot.potOdds);
}

export const opponentModel: Policy = {
  description: 'Notes how often each opponent bets and folds, then bluffs the timid and calls down the wild.',
  quick: true,
  decide(view, _random, notes?: OpponentNotes) {
    const spot = spotOf(view);
    return (view.street === 'preflop' ? preflop : postflop)(view, spot, readOf(view, spot, notes));
  },
  observe: takeNotes,
};
