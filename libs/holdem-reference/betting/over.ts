import type { Line, Worth } from '#libs/equilibrium';
import { PlainLine } from './plain-line.js';

/** The end of a real hand. */
export class Over extends PlainLine implements Line {
  readonly phase = 'over';

  constructor(
    readonly street: number,
    private readonly outcome: Worth,
  ) {
    super();
  }

  worth(): Worth {
    return this.outcome;
  }
}
