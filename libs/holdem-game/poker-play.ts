import type { Play, Setup } from '#libs/game';
import { type HandRecord, type Move, type PublicHand, Table, type TurnView } from '#libs/holdem';
import { bigBlindsWon, type EvaluationStakes, type Hands } from '#libs/holdem-evaluation';
import type { Random } from '#libs/seeded-random';

/** Each stretch of this many deals has its own table and seed. An episode never spans two tables. */
export const DEALS_PER_TABLE = 250;

/** Tables count from 0. */
export const seedOfTable = (seed: string, number: number): string => `${seed}/${number}`;

/** Hand after hand from full stacks. A seat gets the same cards and random numbers whoever sits there. */
export class PokerPlay implements Play<TurnView, Move, Hands> {
  private readonly table: Table;
  private readonly first: number;
  private readonly hands: HandRecord[] = [];

  constructor({ seed, rulesVersion, settings, seats, first, count }: Setup<EvaluationStakes>) {
    const tableNumber = Math.floor((first - 1) / DEALS_PER_TABLE);
    const firstHand = first - tableNumber * DEALS_PER_TABLE;
    this.first = first;
    this.table = Table.open(
      {
        ...settings,
        // Seats are named by number, since players' names would make the same situation look different in each seating.
        names: Array.from({ length: seats }, (_, seat) => `Seat ${seat}`),
        seed: seedOfTable(seed, tableNumber),
        maxHands: firstHand + count - 1,
        rebuyOnBust: false,
        resetStacks: true,
      },
      firstHand,
      rulesVersion,
    );
  }

  get toAct(): number | null {
    return this.table.toAct;
  }

  get observation(): number {
    return this.first + this.hands.length;
  }

  view(): TurnView {
    return this.table.turnView();
  }

  random(): Random {
    return this.table.decisionRandom();
  }

  /** Returns the hand that the move finished, if any, for the players to observe. */
  act(move: Move): PublicHand | undefined {
    const outcome = this.table.act(this.table.toAct!, move);
    if (!outcome.ok) throw new Error(`A player's move broke the rules. ${outcome.refusal.message}`);
    if (!outcome.finishedHand) return undefined;
    this.hands.push(outcome.finishedHand);
    return this.table.lastHand!;
  }

  result(): Hands {
    const { hands } = this;
    return {
      hands,
      scores: hands.map((hand) => hand.players.map(({ seat }) => 100 * bigBlindsWon(hand, seat))),
    };
  }
}
