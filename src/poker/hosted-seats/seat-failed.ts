import type { SeatFailure } from './seat-failure.dto.js';

/** The seat decided nothing and is not at fault, but asking again would not help. Its play must end. */
export class SeatFailed extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }

  get failure(): SeatFailure {
    return { reason: this.reason, message: this.message };
  }
}
