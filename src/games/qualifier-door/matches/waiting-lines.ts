/** Runs the work under one key a piece at a time, in order of arrival. Waiting here takes no database connection. */
export class WaitingLines {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const mine = this.lastInLine.get(key)?.then(work, work) ?? work();
    this.lastInLine.set(key, mine);
    return mine.finally(() => {
      if (this.lastInLine.get(key) === mine) this.lastInLine.delete(key);
    });
  }

  /** A caller holds one place in the line at a time, so its flood of requests delays only itself. */
  runFor<Result>(caller: string, key: string, work: () => Promise<Result>): Promise<Result> {
    return this.run(`${key} ${caller}`, () => this.run(key, work));
  }
}
