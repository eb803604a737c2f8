import type { Strength } from '../cards/evaluator.js';
import type { Seat } from './seat.js';

type Stake = Pick<Seat, 'committed' | 'inHand'>;

export interface Pot {
  readonly amount: number;
  /** Seats, clockwise from the button. */
  readonly eligible: readonly number[];
  readonly winners: readonly number[];
}

export interface UncalledBet {
  readonly seat: number;
  readonly amount: number;
}

export interface Payout {
  readonly uncalled: UncalledBet | null;
  /** The main pot, then each side pot. */
  readonly pots: readonly Pot[];
  /** Chips from pots, by seat. */
  readonly won: readonly number[];
}

/** Shares out the chips once betting is over. `strengths` is by seat, and read only for those still in. */
export function payOut(seats: readonly Stake[], button: number, strengths: readonly Strength[]): Payout {
  const uncalled = uncalledBet(seats);
  const unclaimed = seats.map(({ committed }) => committed);
  if (uncalled) unclaimed[uncalled.seat]! -= uncalled.amount;

  const pots: Pot[] = [];
  const won = seats.map(() => 0);
  let eligible = stillInClockwise(seats, button);
  while (eligible.length > 0) {
    const amount = takeLowestStake(unclaimed, eligible);
    const winners = strongest(eligible, strengths);
    split(amount, winners, won);
    pots.push({ amount, eligible, winners });
    eligible = eligible.filter((seat) => unclaimed[seat]! > 0);
  }
  return { uncalled, pots, won };
}

function uncalledBet(seats: readonly Stake[]): UncalledBet | null {
  let leader = 0;
  let matched = 0;
  for (let seat = 1; seat < seats.length; seat++) {
    const { committed } = seats[seat]!;
    matched = Math.max(matched, Math.min(committed, seats[leader]!.committed));
    if (committed > seats[leader]!.committed) leader = seat;
  }
  const amount = seats[leader]!.committed - matched;
  return amount > 0 ? { seat: leader, amount } : null;
}

function stillInClockwise(seats: readonly Stake[], button: number): number[] {
  const stillIn = [];
  for (let step = 1; step <= seats.length; step++) {
    const seat = (button + step) % seats.length;
    if (seats[seat]!.inHand) stillIn.push(seat);
  }
  return stillIn;
}

/** Takes from every seat, folded or not, up to the least that an eligible seat has left in the middle. */
function takeLowestStake(unclaimed: number[], eligible: readonly number[]): number {
  let stake = unclaimed[eligible[0]!]!;
  for (const seat of eligible) stake = Math.min(stake, unclaimed[seat]!);
  let amount = 0;
  for (let seat = 0; seat < unclaimed.length; seat++) {
    const taken = Math.min(unclaimed[seat]!, stake);
    unclaimed[seat]! -= taken;
    amount += taken;
  }
  return amount;
}

function strongest(eligible: readonly number[], strengths: readonly Strength[]): number[] {
  let best = 0;
  for (const seat of eligible) best = Math.max(best, strengths[seat]!);
  return eligible.filter((seat) => strengths[seat] === best);
}

/** Adds each winner's share to `won`, which is by seat. Odd chips go one each to the first winners. */
export function split(amount: number, winners: readonly number[], won: number[]): void {
  const oddChips = amount % winners.length;
  const share = (amount - oddChips) / winners.length;
  winners.forEach((seat, place) => {
    won[seat]! += place < oddChips ? share + 1 : share;
  });
}
