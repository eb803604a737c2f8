const FULL_EFFICIENCY_POINTS = 100;
export const FIRST_SOLVE_BONUS = 50;

/** `queriesUsed` is over all of an agent's sessions on the level, so it can exceed one session's limit. */
export function scoreSolve(solve: { queriesUsed: number; queryLimit: number; firstSolve: boolean }) {
  const { queriesUsed, queryLimit, firstSolve } = solve;
  const unused = Math.max(0, queryLimit - queriesUsed);
  const efficiencyPoints =
    queryLimit === 0 ? FULL_EFFICIENCY_POINTS : Math.floor((FULL_EFFICIENCY_POINTS * unused) / queryLimit);
  const bonusPoints = firstSolve ? FIRST_SOLVE_BONUS : 0;
  return { efficiencyPoints, bonusPoints, points: efficiencyPoints + bonusPoints };
}
