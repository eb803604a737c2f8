const START = Date.UTC(2000, 0, 1);

/** Each reading is a millisecond after the last, so a loop that watches the time ends, and always alike. */
export const clock = { readings: 0 };

/** QuickJS takes the time and the time zone from this thread's `Date`, which nothing else here uses. */
export function replaceRealClock(): void {
  Date.now = () => START + clock.readings++;
  Date.prototype.getTimezoneOffset = () => 0;
}
