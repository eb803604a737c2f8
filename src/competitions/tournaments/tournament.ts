import type { ExpectedUse } from '#libs/blocks';
import type { TournamentPlan, TournamentResults } from '#libs/tournament';
import type { Run } from '../runs/run.entity.js';

export const TOURNAMENT = 'tournament';

export interface StoredPlan extends TournamentPlan {
  /** Set during the trial that finds out which players load. */
  readonly isOnTrial: boolean;
  readonly expected: readonly ExpectedUse[];
}

export type Tournament = Run<StoredPlan, object, TournamentResults>;
