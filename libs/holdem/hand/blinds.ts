import { Seat } from './seat.js';

export interface Blinds {
  readonly small: number;
  readonly big: number;
  readonly ante: number;
}

/** How a hand begins, apart from the cards. At least two seats have chips, and the button is one of them. */
export interface Opening {
  readonly rulesVersion?: number;
  readonly button: number;
  readonly blinds: Blinds;
  readonly stacks: readonly number[];
}

export function nextWithChips(stacks: readonly number[], after: number): number {
  let seat = after;
  do seat = (seat + 1) % stacks.length;
  while (stacks[seat] === 0);
  return seat;
}

export function countWithChips(stacks: readonly number[]): number {
  let count = 0;
  for (const stack of stacks) if (stack > 0) count++;
  return count;
}

/** Heads-up, the button posts the small blind. */
export function smallBlindSeat({ stacks, button }: Opening): number {
  return countWithChips(stacks) === 2 ? button : nextWithChips(stacks, button);
}

export const bigBlindSeat = (opening: Opening): number =>
  nextWithChips(opening.stacks, smallBlindSeat(opening));

/** The seats once the antes are paid, and then the blinds. */
export function postForcedBets(opening: Opening): Seat[] {
  const { stacks, blinds } = opening;
  const seats = stacks.map((stack) => new Seat(stack));
  if (blinds.ante > 0) for (const seat of seats) seat.pay(blinds.ante);
  const small = smallBlindSeat(opening);
  seats[small]!.wager(blinds.small);
  seats[nextWithChips(stacks, small)]!.wager(blinds.big);
  return seats;
}
