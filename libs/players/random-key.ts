import type { Game } from '#libs/game';
import { type Random, Seed } from '#libs/seeded-random';
import { hostedView, randomKeyOf, WORD_VALUES } from './answers.js';

const KEY_AS_TEXT = /^[\da-f]{32}$/i;

export interface ShownToCode {
  readonly view: object;
  /** The seed of the code's random numbers in this decision, as text for `randomFromKey`. */
  readonly randomKey: string;
}

/** Gives a past decision as code was shown it. `random` is that decision's stream, with nothing drawn from it yet. */
export function shownToCode(game: Game, view: object, random: Random): ShownToCode {
  const key = randomKeyOf(random);
  return {
    view: hostedView(game, view, key),
    randomKey: key.map((word) => word.toString(16).padStart(8, '0')).join(''),
  };
}

/** A stream that gives code this key again, and `shown` as its view's `random`. Any other text is taken as a seed. */
export function randomFromKey(text: string, shown?: number): Random {
  const rest = Seed.from(text).stream();
  const words = KEY_AS_TEXT.test(text) ? text.match(/.{8}/g)!.map((word) => parseInt(word, 16)) : [];
  if (shown !== undefined) words[0] = Math.floor(shown * WORD_VALUES);
  return {
    below: (bound) => (bound === WORD_VALUES ? words.shift() : undefined) ?? rest.below(bound),
    fraction: () => rest.fraction(),
  };
}
