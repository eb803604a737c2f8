import { type HandRecord, isAggressive, STREETS } from '#libs/holdem';

/** Where the betting stood when a street was about to be dealt. Nothing in it may depend on that street's cards. */
export interface Situation {
  /** The seats that are still in. */
  readonly live: readonly number[];
  /** In big blinds: the pot, and about what each seat has left to bet. */
  readonly pot: number;
  readonly behind: number;
  /** Who made the last bet or raise on the street just ended, and the last one before that street. */
  readonly aggressor: number | undefined;
  readonly earlierAggressor: number | undefined;
  readonly button: number;
  readonly seats: number;
}

export function situationAt(hand: HandRecord, street: number): Situation {
  const { players, button, blinds } = hand;
  let live = players.map(({ seat }) => seat);
  let aggressor: number | undefined;
  let earlierAggressor: number | undefined;
  for (const action of hand.actions) {
    const playedOn = STREETS.indexOf(action.street);
    if (playedOn >= street) break;
    if (action.action === 'fold') live = live.filter((seat) => seat !== action.seat);
    if (!isAggressive(action)) continue;
    if (playedOn === street - 1) aggressor = action.seat;
    else earlierAggressor = action.seat;
  }
  const pot = potAt(hand, street) / blinds.big;
  const behind = Math.max(0, players[0]!.startingStack / blinds.big - pot / live.length);
  return { live, pot, behind, aggressor, earlierAggressor, button, seats: players.length };
}

/** Worked back from the end, which needs no knowledge of the blinds. Stacks are equal, so there is no side pot. */
function potAt({ pots, uncalled, actions }: HandRecord, street: number): number {
  const bets = new Map<string, number>();
  for (const action of actions) {
    if (STREETS.indexOf(action.street) < street || action.amount === undefined) continue;
    const key = `${action.street} ${action.seat}`;
    bets.set(key, action.amount + (isAggressive(action) ? 0 : (bets.get(key) ?? 0)));
  }
  return [...bets.values()].reduce((pot, bet) => pot - bet, pots[0]!.amount + (uncalled?.amount ?? 0));
}
