import { type ContestTerms, finalPlan, markOf, MOST_IN_A_ROUND_ROBIN } from '#libs/contest';
import { policyNamesOf } from '#libs/game';
import { gameNamed } from '#libs/games';
import { BadPlan } from '#libs/tournament';
import { Refusal } from '../../platform/errors/refusal.js';

export const invalidContest = (message: string): Refusal =>
  new Refusal('invalid', 'INVALID_CONTEST', message);

/** Refuses now what would otherwise fail at the deadline, however many of these entrants submit. */
export function requirePlayable(terms: ContestTerms, entrants: number): void {
  const unknown = terms.marks.find((mark) => !markOf(mark, terms.games));
  if (unknown !== undefined) {
    const known = new Set(terms.games.flatMap((game) => policyNamesOf(gameNamed(game))));
    throw invalidContest(
      `${JSON.stringify(unknown)} is no built-in player. The marks can be: ${[...known].join(', ')}.`,
    );
  }
  requireFinalOf(terms, entrants);
  // The smaller final may be the longer one, since every pair meets in it.
  if (entrants > MOST_IN_A_ROUND_ROBIN)
    requireFinalOf(
      terms,
      MOST_IN_A_ROUND_ROBIN,
      `If only ${MOST_IN_A_ROUND_ROBIN} submit, every pair meets. `,
    );
}

function requireFinalOf(terms: ContestTerms, entrants: number, context = ''): void {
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
    throw error instanceof BadPlan ? invalidContest(context + error.message) : error;
  }
}
