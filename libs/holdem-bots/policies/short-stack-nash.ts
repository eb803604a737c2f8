import type { PlayerView, TurnView } from '#libs/holdem';
import { callIf, raiseTo } from '../moves.js';
import type { Policy } from '../policy.js';
import { startingHandIn } from '../reading/hand-strength.js';
import { playersBehind } from '../reading/position.js';
import { type Spot, spotOf } from '../reading/spot.js';
import { CHARTS, DEEPEST_STACK } from '../solved-tables.js';
import { tight } from './tight.js';

/** The big blinds that it can win or lose: against the raiser if there is one, else against the deepest opponent. */
function depthOf(view: TurnView, { aggressor, opponents }: Spot): number {
  const chips = ({ stack, bet }: PlayerView) => stack + bet;
  const rivals = aggressor === undefined ? opponents : [view.players[aggressor]!];
  const effective = Math.min(chips(view.players[view.seat]!), Math.max(...rivals.map(chips)));
  return Math.max(1, Math.round(effective / view.blinds.big));
}

/** A spot that the solved game lacks, such as a limped pot or a re-raise, takes the chart of the nearest that it has. */
function chartFor(view: TurnView, { aggressor, raises }: Spot): string {
  const chartsOf = (seat: number) => CHARTS[Math.max(0, playersBehind(view, seat) - 1)]!;
  if (aggressor === undefined) return chartsOf(view.seat).push;
  const { calls } = raises === 1 ? chartsOf(aggressor) : CHARTS.at(-1)!;
  return calls[Math.min(playersBehind(view), calls.length - 1)]!;
}

export const shortStackNash: Policy = {
  description: `Pushes or folds by a solved equilibrium up to ${DEEPEST_STACK} big blinds, and plays tight when deeper.`,
  quick: true,
  decide(view, random) {
    const spot = spotOf(view);
    const depth = depthOf(view, spot);
    if (view.street !== 'preflop' || depth > DEEPEST_STACK) return tight.decide(view, random);
    const deepestPlayed = parseInt(chartFor(view, spot)[startingHandIn(view)]!, 16);
    return depth <= deepestPlayed ? raiseTo(view, Infinity) : callIf(view, false);
  },
};
