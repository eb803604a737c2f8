/** `out` is a seat that had no chips when the hand began. */
export type SeatStatus = 'active' | 'folded' | 'allin' | 'out';

/** One seat's chips during a hand. */
export class Seat {
  /** Put in on this street. */
  bet = 0;
  /** Put in during the whole hand, the ante and the current bet included. */
  committed = 0;
  status: SeatStatus;
  /** The bet to match as it stood after this seat's last action on this street. */
  actedAt: number | null = null;

  constructor(public stack: number) {
    this.status = stack > 0 ? 'active' : 'out';
  }

  get inHand(): boolean {
    return this.status === 'active' || this.status === 'allin';
  }

  /** The seat's total for the street if it goes all-in. */
  get allInTotal(): number {
    return this.bet + this.stack;
  }

  /** Moves chips to the pot, or all that it has, without counting them toward its bet. */
  pay(chips: number): number {
    const paid = Math.min(chips, this.stack);
    this.stack -= paid;
    this.committed += paid;
    if (this.stack === 0 && this.status === 'active') this.status = 'allin';
    return paid;
  }

  wager(chips: number): void {
    this.bet += this.pay(chips);
  }

  startStreet(): void {
    this.bet = 0;
    this.actedAt = null;
  }
}

export function potOf(seats: readonly Seat[]): number {
  let pot = 0;
  for (const seat of seats) pot += seat.committed;
  return pot;
}
