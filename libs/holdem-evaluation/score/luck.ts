import { BOARD_CARDS, codeOf, type HandRecord, type Street, STREETS, type Holding } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { FITTED_WEIGHTS } from './fitted-weights.js';
import { addPayoff, TERMS_PER_STREET, type Wins, winsFrom } from './payoffs.js';
import { addProspects, meetingsAt, noProspects } from './prospects.js';
import { situationAt } from './situation.js';

/** The same numbers for a street of a deal, in every rotation. */
export type StreetRandom = (street: number) => Random;

/** How a street's cards changed a seat's prospects. */
interface Swing {
  readonly edge: number;
  /** For each other seat that is still in. */
  readonly rivals: readonly { readonly seat: number; readonly won: Wins; readonly lost: Wins }[];
}

/** The luck of one street: in the pot as it stands, in big blinds, and in the bets to come, as terms to be weighed. */
type OnStreet = (street: number, inPot: number, terms: Float64Array) => void;

/** Passes through the stub per estimate, by the pot in big blinds: sampling noise matters more in a large pot. */
const passesFor = (pot: number) => (pot < 12 ? 2 : pot < 40 ? 4 : 16);

/** Filled again for each street, since making a typed array costs more than filling it. */
const streetTerms = new Float64Array(TERMS_PER_STREET);

/**
 * The big blinds that the board gave a seat: for each street dealt while it was in, what the hand was worth after
 * those cards, less the average over all that could have come. Nobody knows a card before it is dealt, so the mean of
 * this is zero however anyone plays. Once all are all-in, taking it away scores the hand at its equity.
 */
export class DealLuck {
  private readonly swings = new Map<string, Swing>();

  constructor(private readonly randomFor: StreetRandom) {}

  of(hand: HandRecord, seat: number, afterStreet: Street): number {
    let luck = 0;
    this.eachStreet(hand, seat, afterStreet, (street, inPot, terms) => {
      const weights = FITTED_WEIGHTS[street - 1]!;
      luck += inPot;
      for (let term = 0; term < terms.length; term++) luck += weights[term]! * terms[term]!;
    });
    return luck;
  }

  /** The parts of `of`, for fitting the weights. Each has a mean of zero by itself, so any weights are unbiased. */
  eachStreet(hand: HandRecord, seat: number, afterStreet: Street, onStreet: OnStreet): void {
    for (let street = STREETS.indexOf(afterStreet) + 1; street < STREETS.length; street++) {
      if (hand.board.length < BOARD_CARDS[STREETS[street]!]) return;
      const situation = situationAt(hand, street);
      const { live, pot } = situation;
      if (!live.includes(seat)) return;
      const seats = [seat, ...live.filter((other) => other !== seat)];
      const { edge, rivals } = this.swing(hand, seats, street, passesFor(pot));
      streetTerms.fill(0);
      for (const rival of rivals) {
        addPayoff(streetTerms, situation, [seat, rival.seat], rival.won, 1);
        addPayoff(streetTerms, situation, [rival.seat, seat], rival.lost, -1);
      }
      onStreet(street, pot * edge, streetTerms);
    }
  }

  private swing(hand: HandRecord, seats: readonly number[], street: number, passes: number): Swing {
    const key = `${seats.join('')} ${street} ${passes}`;
    const known = this.swings.get(key);
    if (known) return known;

    const all = hand.players.map(({ holeCards }): Holding => [
      codeOf(holeCards![0]!),
      codeOf(holeCards![1]!),
    ]);
    const streetCards = BOARD_CARDS[STREETS[street]!];
    const contest = { holdings: seats.map((seat) => all[seat]!), dealt: all.flat(), streetCards };
    const change = noProspects(contest);
    // A board has the same run-outs as the end of one street and as the start of the next, so their errors cancel.
    const add = (dealtTo: number, sign: number) => {
      const board = hand.board.slice(0, BOARD_CARDS[STREETS[dealtTo]!]).map(codeOf);
      addProspects(change, sign, contest, board, passes, this.randomFor(dealtTo));
    };
    add(street - 1, -1);
    add(street, 1);
    const rivals = seats.slice(1).map((seat, rival) => ({
      seat,
      won: winsFrom(change.meetings, meetingsAt(rival, true)),
      lost: winsFrom(change.meetings, meetingsAt(rival, false)),
    }));
    const swing = { edge: change.edge, rivals };
    this.swings.set(key, swing);
    return swing;
  }
}
