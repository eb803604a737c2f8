import { BOARD_CARDS, codeOf, type HandRecord, isAggressive, type Street, STREETS } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import type { Holding } from './grades.js';
import { STREET_PAYOFFS } from './payoffs.js';
import { type Prospects, prospectsOf } from './prospects.js';

/** The same numbers for a street of a deal, in every rotation. */
export type StreetRandom = (street: number) => Random;

/** Passes through the stub per estimate, by the pot in big blinds: sampling noise matters more in a large pot. */
const passesFor = (pot: number) => (pot < 12 ? 2 : pot < 40 ? 4 : 16);

/**
 * The big blinds that the board gave a seat: for each street dealt while it was in, what the hand was worth after
 * those cards, less the average over all that could have come. Nobody knows a card before it is dealt, so the mean of
 * this is zero however anyone plays. Once all are all-in, taking it away scores the hand at its equity.
 */
export class DealLuck {
  private readonly swings = new Map<string, Prospects>();

  constructor(private readonly randomFor: StreetRandom) {}

  of(hand: HandRecord, seat: number, afterStreet: Street): number {
    const stack = hand.players[seat]!.startingStack / hand.blinds.big;
    let luck = 0;
    for (let street = STREETS.indexOf(afterStreet) + 1; street < STREETS.length; street++) {
      const live = liveAt(hand, street);
      if (hand.board.length < BOARD_CARDS[STREETS[street]!] || !live.includes(seat)) break;
      const pot = potAt(hand, street) / hand.blinds.big;
      const behind = Math.max(0, stack - pot / live.length);
      // Bets to come grow with the root of the pot, and shrink with what is left to bet.
      const scale = Math.min((Math.sqrt(pot) * behind) / stack, behind / STREET_PAYOFFS[street - 1]!.most);
      const seats = [seat, ...live.filter((other) => other !== seat)];
      const { edge, payoff } = this.swing(hand, seats, street, passesFor(pot));
      luck += pot * edge + scale * payoff;
    }
    return luck;
  }

  private swing(hand: HandRecord, seats: readonly number[], street: number, passes: number) {
    const key = `${seats.join('')} ${street} ${passes}`;
    const known = this.swings.get(key);
    if (known) return known;

    const all = hand.players.map(({ holeCards }): Holding => [
      codeOf(holeCards![0]!),
      codeOf(holeCards![1]!),
    ]);
    const streetCards = BOARD_CARDS[STREETS[street]!];
    const { payoffs } = STREET_PAYOFFS[street - 1]!;
    const contest = { holdings: seats.map((seat) => all[seat]!), dealt: all.flat(), streetCards, payoffs };
    const random = this.randomFor(street);
    const withCards = (cards: number) =>
      prospectsOf(contest, hand.board.slice(0, cards).map(codeOf), passes, random);
    const before = withCards(BOARD_CARDS[STREETS[street - 1]!]);
    const after = withCards(streetCards);
    const swing = {
      edge: after.edge - before.edge,
      payoff: after.payoff - before.payoff,
    };
    this.swings.set(key, swing);
    return swing;
  }
}

function liveAt({ players, actions }: HandRecord, street: number): number[] {
  const folds = actions.filter(
    (action) => action.action === 'fold' && STREETS.indexOf(action.street) < street,
  );
  return players.map(({ seat }) => seat).filter((seat) => !folds.some((fold) => fold.seat === seat));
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
