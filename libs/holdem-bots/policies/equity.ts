import { equityAgainstRandom } from '#libs/holdem';
import { betPotShare, callIf } from '../moves.js';
import type { Policy } from '../policy.js';
import { spotOf } from '../reading/spot.js';

const SAMPLES = 300;
/** The equity needed to bet, to raise and to re-raise, as a fraction of the way from an even share to a sure win. */
const EDGES = [0.2, 0.5, 0.7];
/** Those who bet hold better than random hands, so each bet or raise counts as this much of another opponent. */
const RESPECT = 0.5;

export const equity: Policy = {
  description: 'Estimates its equity by dealing the hand out, and weighs it against the pot odds.',
  quick: false,
  decide(view, random) {
    const spot = spotOf(view);
    const opponents = spot.opponents.length;
    const share = equityAgainstRandom(view.holeCards, view.board, opponents, random, SAMPLES);
    const evenShare = 1 / (opponents + 1);
    const edge = (share - evenShare) / (1 - evenShare);
    if (edge > EDGES[Math.min(spot.raises, 2)]!) return betPotShare(view, spot, 3 / 4);
    return callIf(view, share ** (1 + RESPECT * Math.min(spot.raises, 3)) > spot.potOdds);
  },
};
