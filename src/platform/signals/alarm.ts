/** Cuts a sleep short, even one that has not begun. */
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
