/** Slow code rests longer, so that it holds a table for about a fifth of the time. */
const REST_PER_RUNNING_MS = 4;

/** How long an uploaded version rests, in milliseconds: 1 s after 20 matches, 25 s after 100, 100 s after 200. */
export const restAfter = (matches: number, runningMs: number): number =>
  Math.max(1000 * (matches / 20) ** 2, REST_PER_RUNNING_MS * runningMs);
