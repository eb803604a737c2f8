/** Stored with a match or a run. */
export interface Failure {
  readonly reason: string;
  readonly message: string;
}

export interface Pause extends Failure {
  /** When play is tried again. */
  readonly until: string;
}

/** Nothing was decided, and no player is at fault. Ask again at `retryAt`. */
export class PlayPaused extends Error {
  constructor(
    readonly reason: string,
    message: string,
    readonly retryAt: Date,
  ) {
    super(message);
  }

  get pause(): Pause {
    return { reason: this.reason, message: this.message, until: this.retryAt.toISOString() };
  }
}

/** Nothing was decided, and asking again would not help. Play must stop. */
export class PlayFailed extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }

  get failure(): Failure {
    return { reason: this.reason, message: this.message };
  }
}
