import type { Finish } from './skill.js';

export const LADDER_GAMES = ['poker', 'qualifier'] as const;
export type LadderGame = (typeof LADDER_GAMES)[number];

/** Under `owned`, every agent in a match must belong to a person for the match to count. */
export const ENTRY_MODES = ['open', 'owned'] as const;
export type EntryMode = (typeof ENTRY_MODES)[number];

/** What is rated. An agent is known by its id alone, never by a name. */
export interface Competitor {
  readonly agentId: string | null;
  /** The version of uploaded code, if that is what plays. */
  readonly version: number | null;
  /** The house policy or style. */
  readonly house: string | null;
}

/** Reliability, which is reported beside a rating and is no part of it. */
export interface Conduct {
  readonly decisions: number;
  readonly timeouts: number;
  readonly illegalActions: number;
  readonly errors: number;
  /** For all decisions together. */
  readonly responseMs: number;
}

/** A stored format. */
export interface RatedSeat extends Competitor, Finish {
  /** Whether the agent had an owner when it sat down. */
  readonly owned: boolean;
  readonly conduct: Conduct;
}

export const keyOf = ({ agentId, version, house }: Competitor): string =>
  agentId === null ? `house/${house}` : `${agentId}/${version ?? 'remote'}`;

/** Whether a match had several agents while entry is open. One person could then be running them all. */
export const isShared = (seats: readonly Competitor[], mode: EntryMode): boolean =>
  mode === 'open' && seats.filter(({ agentId }) => agentId !== null).length > 1;

/** An agent without an owner could be anyone's accomplice, so under `owned` its matches rate nobody. */
export const counts = (seats: readonly RatedSeat[], mode: EntryMode): boolean =>
  mode === 'open' || seats.every(({ agentId, owned }) => agentId === null || owned);
