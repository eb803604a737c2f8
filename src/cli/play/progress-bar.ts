import { dollars, printable, whole } from './words.js';

const WIDTH = 24;
const REDRAW_MS = 100;
/** Where stderr is a log and no terminal, a long run writes a line this often. */
const LOG_EVERY_MS = 30_000;
/**
 * The remaining time is shown once this share of the work has been timed. A smaller sample may hold only quick blocks.
 */
const SHARE_TO_TIME = 0.01;

function inWords(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** On stderr, so that the results can be piped. */
export class ProgressBar {
  private drawnAt = process.stderr.isTTY ? 0 : Date.now();
  private start: { at: number; done: number } | undefined;

  /** `noun` is what is counted, such as "deals". */
  constructor(private readonly noun: string) {}

  /** `done` is the share of the work that is done, where the count would be a poor guide to it. */
  show(played: number, size: number, costUsd: number | null, done = played / size): void {
    const now = Date.now();
    this.start ??= { at: now, done };
    if (now - this.drawnAt < (process.stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS)) return;
    this.drawnAt = now;
    const timed = done - this.start.done;
    const secondsLeft = ((1 - done) * (now - this.start.at)) / timed / 1000;
    const parts = [
      `${whole(played)} of ${whole(size)} ${this.noun}`,
      ...(costUsd ? [`${dollars(costUsd)} so far`] : []),
      ...(timed >= SHARE_TO_TIME ? [`${inWords(secondsLeft)} left`] : []),
    ].join(', ');
    if (!process.stderr.isTTY) {
      console.error(parts);
      return;
    }
    this.clear();
    const bar = '█'.repeat(Math.floor(WIDTH * done)).padEnd(WIDTH, '░');
    process.stderr.write(`${bar} ${parts}`.slice(0, (process.stderr.columns || 80) - 1));
  }

  say(message: string): void {
    this.clear();
    console.error(printable(message));
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
