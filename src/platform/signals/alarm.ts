/** Ends a sleep early. If it rings before the sleep begins, the sleep returns at once. */
export class Alarm {
  hasRung = false;
  private endSleep: (() => void) | undefined;

  ring(): void {
    this.hasRung = true;
    this.endSleep?.();
  }

  sleep(ms: number): Promise<void> {
    if (this.hasRung) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endSleep = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
