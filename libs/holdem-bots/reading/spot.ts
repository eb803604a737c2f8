import { isAggressive, type PlayerView, type TurnView } from '#libs/holdem';

/** What the betting so far means for the seat that must act. */
export interface Spot {
  readonly toCall: number;
  readonly betToMatch: number;
  /** The share of the pot that a call must win to break even. */
  readonly potOdds: number;
  /** Those still in the hand. */
  readonly opponents: readonly PlayerView[];
  /** Bets and raises on this street. The blinds are not among them. */
  readonly raises: number;
  /** Calls since the last of them. */
  readonly callers: number;
  /** The seat that last bet or raised, on any street. */
  readonly aggressor: number | undefined;
}

export function spotOf({ seat, street, players, actions, blinds }: TurnView): Spot {
  const own = players[seat]!;
  const opponents = players.filter(
    (player) => player !== own && (player.status === 'active' || player.status === 'allin'),
  );
  const betToMatch = Math.max(street === 'preflop' ? blinds.big : 0, ...players.map(({ bet }) => bet));
  const toCall = Math.min(betToMatch - own.bet, own.stack);
  const toWin = players.reduce((pot, { committed }) => pot + Math.min(committed, own.committed + toCall), 0);
  const thisStreet = actions.filter((action) => action.street === street);
  const sinceRaise = thisStreet.slice(thisStreet.findLastIndex(isAggressive) + 1);
  return {
    toCall,
    betToMatch,
    potOdds: toCall / (toWin + toCall),
    opponents,
    raises: thisStreet.filter(isAggressive).length,
    callers: sinceRaise.filter(({ action }) => action === 'call').length,
    aggressor: actions.findLast(isAggressive)?.seat,
  };
}
