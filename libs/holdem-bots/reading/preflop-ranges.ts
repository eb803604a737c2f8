import type { TurnView } from '#libs/holdem';
import { openingShare } from './position.js';
import type { Spot } from './spot.js';

/** Each further raise stands for about this share of the hands that the one before did. */
const NARROWING = 0.3;
const NARROWEST = 0.04;
/** The pot odds of the big blind against an ordinary open. */
const USUAL_ODDS = 0.33;

/** The top share of hands that a sound player would have for the last raise before the flop. */
export function raiserRange(view: TurnView, { aggressor, raises }: Spot): number {
  return Math.max(NARROWEST, openingShare(view, aggressor) * NARROWING ** (raises - 1));
}

/** The top share of hands that can go on against a range: more at a good price, and fewer against a huge raise. */
export function continuingShare(range: number, { potOdds }: Spot): number {
  return 0.7 * range * (USUAL_ODDS / potOdds) ** 2.5;
}
