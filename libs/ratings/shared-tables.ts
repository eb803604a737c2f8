import type { Skill } from './skill.js';

/** How far matches beside other agents can move an estimate, in its own standard deviations. */
export const MAX_SHARED_PULL = 0.5;

/**
 * Where keys are free, any other agent at a table may be an accomplice or a saboteur, and no result shows which.
 * So a rating rests on the matches with the house alone, which no other key can touch: they give sigma, and all
 * matches together only pull mu, by less than `MAX_SHARED_PULL` of that sigma. The pull flattens out and is never
 * cut off, so a better result still counts for more.
 */
export function pulledTowards(alone: Skill, overall: Skill): Skill {
  const reach = MAX_SHARED_PULL * alone.sigma;
  return { mu: alone.mu + reach * Math.tanh((overall.mu - alone.mu) / reach), sigma: alone.sigma };
}

/** Counts of one competitor's matches. Under `owned` none is counted as shared, since every opponent is vouched for. */
export interface MatchCounts {
  readonly matches: number;
  readonly sharedMatches: number;
}

/** Half of an agent's matches are with the house alone, so nobody can deny it a rating by following it around. */
export const isDueAlone = ({ matches, sharedMatches }: MatchCounts): boolean => 2 * sharedMatches > matches;

/** How far a version is on its way to being settled. Shared matches count only as far as others balance them. */
export const balancedMatches = ({ matches, sharedMatches }: MatchCounts): number =>
  Math.min(matches, 2 * (matches - sharedMatches) + 1);
