import type { Skill } from './skill.js';

/** How far matches beside other agents can move an estimate, in its own standard deviations. */
export const MAX_SHARED_PULL = 0.5;

/**
 * When anyone can register agents, another agent at the table may be an accomplice or a saboteur, and results cannot
 * show which. So a rating is based on the matches against the house alone, which no other agent can influence. They
 * give sigma. Shared matches only move mu, by less than `MAX_SHARED_PULL` times that sigma. That effect levels off
 * smoothly, so a better result always counts for more.
 */
export function pulledTowards(alone: Skill, overall: Skill): Skill {
  const reach = MAX_SHARED_PULL * alone.sigma;
  return { mu: alone.mu + reach * Math.tanh((overall.mu - alone.mu) / reach), sigma: alone.sigma };
}

/** Counts of one competitor's matches. Under `owned` none counts as shared, since every opponent has a known owner. */
export interface MatchCounts {
  readonly matches: number;
  readonly sharedMatches: number;
}

/** Half of an agent's matches are with the house alone, so nobody can deny it a rating by following it around. */
export const isDueAlone = ({ matches, sharedMatches }: MatchCounts): boolean => 2 * sharedMatches > matches;

/**
 * The matches that count towards settling a version. Shared matches count only as far as unshared ones balance them.
 */
export const balancedMatches = ({ matches, sharedMatches }: MatchCounts): number =>
  Math.min(matches, 2 * (matches - sharedMatches) + 1);
