const START = Date.UTC(2000, 0, 1);

/**
 * Each reading is a millisecond after the last, so a loop that watches the time ends, after the same number of steps in
 * every run.
 */
export class GuestClock {
  readings = 0;
  private readonly now = () => START + this.readings++;

  /** QuickJS takes the time and the time zone from the host's `Date`, so this stands in for it while `work` runs. */
  during<Result>(work: () => Result): Result {
    const { now } = Date;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is put back, not called.
    const { getTimezoneOffset } = Date.prototype;
    Date.now = this.now;
    Date.prototype.getTimezoneOffset = inUtc;
    try {
      return work();
    } finally {
      Date.now = now;
      Date.prototype.getTimezoneOffset = getTimezoneOffset;
    }
  }
}

const inUtc = () => 0;
