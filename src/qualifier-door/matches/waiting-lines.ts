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
}
