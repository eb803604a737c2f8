import { setImmediate } from 'node:timers/promises';

/**
 * Lets one waiter through for each turn of the event loop, in the order that they came. If each only yielded by
 * itself, they would all run in every turn, and a request would wait for all of them at each of its steps.
 */
export class Turnstile {
  private last: Promise<void> = Promise.resolve();

  pass(): Promise<void> {
    return (this.last = this.last.then(() => setImmediate()));
  }
}
