import type { OutageKind } from './hosted-state.js';
import type { SeatPause } from './seat-pause.dto.js';

/** The seat decided nothing and is not at fault. Ask it again, with the same view, at `retryAt`. */
export class SeatPaused extends Error {
  constructor(
    readonly reason: OutageKind | 'sandbox-time',
    message: string,
    readonly retryAt: Date,
  ) {
    super(message);
  }

  get pause(): SeatPause {
    return { reason: this.reason, message: this.message, until: this.retryAt.toISOString() };
  }
}
