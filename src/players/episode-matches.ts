import type { EntityManager } from 'typeorm';
import type { Conduct, EpisodeRecord, Setup } from '#libs/game';
import type { AgentLimits } from '#libs/sandbox';

/** A stored format: an agent's code, or one of the game's policies. */
export type EpisodeSeat = {
  readonly name: string;
  /** The caller's own label for who sits here, which is handed back with the result. */
  readonly ticket: string;
} & ({ readonly agentId: string; readonly ownerId: string | null } | { readonly policy: string });

export interface PlayedEpisode {
  readonly record: EpisodeRecord;
  /** Both by seat. */
  readonly conduct: readonly Conduct[];
  readonly runningMs: readonly number[];
}

/** A stored format: how reliably a seat's code played. It holds nothing that the seat saw. */
export interface CodeReport {
  readonly decisions: number;
  readonly faults: Partial<Record<string, number>>;
  readonly sittingOut: boolean;
  readonly runningMs: number;
}

export function codeReportOf({ conduct, runningMs }: PlayedEpisode, seat: number): CodeReport {
  const { decisions, faults } = conduct[seat]!;
  return { decisions, faults, sittingOut: 'sat-out' in faults, runningMs: Math.round(runningMs[seat]!) };
}

/**
 * A game implements this so that an episode can be stored as one of its rated matches, with an ordinary replay and
 * result.
 */
export interface EpisodeMatches {
  /** The match runs from here on, and shows the hash of its seed. `setup` is what to play, and is as secret as the seed. */
  open(
    transaction: EntityManager,
    seats: readonly EpisodeSeat[],
    limits: AgentLimits,
  ): Promise<{ matchId: string; setup: Setup }>;
  /** Finishes the match, unless it has been called off. Gives what to call after the commit. */
  store(
    transaction: EntityManager,
    matchId: string,
    played: PlayedEpisode,
  ): Promise<(() => void) | undefined>;
  /** Ends it unrated, unless it has ended. */
  callOff(matchId: string): Promise<void>;
  isCalledOff(matchId: string): Promise<boolean>;
  /** Where a seat's agent reads what its code printed, and its faults. */
  logsPath(matchId: string, seat: number): string;
}
