import { type ContestTerms, finalPlan, markOf } from '#libs/contest';
import { policyNamesOf } from '#libs/game';
import { gameNamed } from '#libs/games';
import { BadPlan } from '#libs/tournament';
import { Refusal } from '../../platform/errors/refusal.js';

export const invalidContest = (message: string): Refusal =>
  new Refusal('invalid', 'INVALID_CONTEST', message);

/** Refuses now what would otherwise fail at the deadline, if all these entrants submit. */
export function requirePlayable(terms: ContestTerms, entrants: number): void {
  const unknown = terms.marks.find((mark) => !markOf(mark, terms.games));
  if (unknown !== undefined) {
    const known = new Set(terms.games.flatMap((game) => policyNamesOf(gameNamed(game))));
    throw invalidContest(
      `${JSON.stringify(unknown)} is no built-in player. The marks can be: ${[...known].join(', ')}.`,
    );
  }
  try {
    finalPlan(
      terms,
      '',
      Array.from({ length: entrants }, (_, place) => ({
        id: `${place}`,
        name: `${place}`,
        spec: { source: '' },
      })),
    );
  } catch (error) {
    throw error instanceof BadPlan ? invalidContest(error.message) : error;
  }
}
