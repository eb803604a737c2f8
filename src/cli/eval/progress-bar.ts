const WIDTH = 30;
const REDRAW_MS = 100;

/** On stderr, and only in a terminal, so that the report can be piped. */
export class ProgressBar {
  private drawnAt = 0;

  constructor(private readonly deals: number) {}

  show(dealsPlayed: number): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    const bar = '█'.repeat(Math.floor((WIDTH * dealsPlayed) / this.deals)).padEnd(WIDTH, '░');
    process.stderr.write(`\r${bar} ${dealsPlayed} of ${this.deals} deals`);
  }

  say(message: string): void {
    this.clear();
    console.error(message);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
