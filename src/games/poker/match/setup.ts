import type { TableConfig } from '#libs/holdem';
import type { PolicyName } from '#libs/holdem-bots';
import type { Preset } from '#libs/holdem-prompts';
import type { AgentLimits } from '#libs/sandbox';

/** Only `practice` counts on the leaderboard, and only `rated` on the ladder. */
export const MATCH_KINDS = ['practice', 'showcase', 'scenario', 'rated'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export interface SeatSetup {
  readonly name: string;
  readonly kind: 'bot' | 'sandbox' | 'llm' | 'remote';
  readonly policy?: PolicyName;
  readonly preset?: Preset;
  readonly model?: string;
  /** The registered agent whose API key opens this seat. */
  readonly agentId?: string;
  /** The hash of the memory token that the policy's notes are kept under. */
  readonly notesKey?: string;
  /** A note from the code that opened the match about who sits here. It is handed back with the result. */
  readonly entrant?: string;
}

/** A stored format: all that is settled when a match opens. It holds the seed. */
export interface MatchSetup {
  readonly format: 1;
  readonly rulesVersion: number;
  readonly kind: MatchKind;
  /** Whom quotas and budgets count against, or null for the arena itself. */
  readonly creator: string | null;
  readonly createdAt: number;
  /** Its names are aliases if the match has them. */
  readonly table: TableConfig;
  readonly salt: string;
  readonly seats: readonly SeatSetup[];
  readonly aliases: boolean;
  readonly autoRun: boolean;
  readonly actionTimeoutSeconds: number;
  readonly agentLimits: AgentLimits;
  /** The pause after each decision, for a match that people watch. */
  readonly stepSeconds?: number;
  /** The match is played in memory as an episode, and all its moves are stored at once. */
  readonly isEpisode?: boolean;
}

export const creatingAgentOf = ({ creator }: MatchSetup): string | undefined =>
  creator?.startsWith('agent:') ? creator.slice('agent:'.length) : undefined;

/** Nothing is private at a table of built-in policies that is driven by hand. */
export function isOpenToAll({ autoRun, seats }: MatchSetup): boolean {
  return !autoRun && seats.every(({ kind }) => kind === 'bot');
}
