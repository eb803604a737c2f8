import { type Choice, type Fault, type Game, malformed, quote, type Reading } from '#libs/game';
import type { RandomKey } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';

export const WORD_VALUES = 2 ** 32;

export const randomKeyOf = (random: Random): RandomKey => [
  random.below(WORD_VALUES),
  random.below(WORD_VALUES),
  random.below(WORD_VALUES),
  random.below(WORD_VALUES),
];

/** What code and programs are shown. */
export const hostedView = (game: Game, view: object, [word]: RandomKey): object => ({
  game: game.name,
  ...view,
  random: word / WORD_VALUES,
});

export function readAnswer(game: Game, answer: unknown, view: object): Reading<unknown> {
  if (typeof answer === 'object' && answer !== null && !Array.isArray(answer)) {
    return game.read(answer as Record<string, unknown>, view);
  }
  return malformed(`decide must return an object such as ${game.answer.example}, not ${quote(answer)}.`);
}

export const lostDecision = (game: Game, view: object, fault: Fault): Choice<unknown> => ({
  action: game.fallback(view),
  fault,
});
