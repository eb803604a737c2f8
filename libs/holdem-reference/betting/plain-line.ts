import type { Line } from '#libs/equilibrium';

const NO_CHOICES: readonly never[] = [];

/** A line at which the reference has nothing to choose. */
export abstract class PlainLine {
  choices(): readonly Line[] {
    return NO_CHOICES;
  }

  chancesOfChoices(): readonly number[] {
    return NO_CHOICES;
  }
}
