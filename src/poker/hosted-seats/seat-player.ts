import type { Move, PublicHand, TurnView } from '#libs/holdem';
import type { Preset } from '#libs/holdem-prompts';
import type { AgentLimits } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import type { PresetLimits } from '../model-seats/preset-limits.js';
import type { HostedState, SeatFault } from './hosted-state.js';

/** `model` names the profile that a preset, or the source's `tools.llm`, talks to. */
export type HostedSpec = ({ readonly source: string } | { readonly preset: Preset }) & {
  readonly model?: string;
};

export interface SeatTerms {
  /** Whose budgets the seat spends. Null for the arena's own play. */
  readonly caller: string | null;
  readonly limits: AgentLimits;
  /** Null for a seat that has not played yet. */
  readonly state: HostedState | null;
  readonly presetLimits?: PresetLimits;
}

export interface Played {
  readonly move: Move;
  readonly fault?: SeatFault;
  readonly logs: readonly string[];
}

/** What differs between submitted code and a preset. It keeps what it must remember in the state that it is given. */
export interface SeatPlayer {
  play(view: TurnView, random: Random): Promise<Played>;
  observe?(hand: PublicHand): void;
  close?(): Promise<void>;
}
