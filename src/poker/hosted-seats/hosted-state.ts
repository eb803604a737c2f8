import type { OpponentNotes } from '#libs/holdem-prompts';
import { FAULT_KINDS, type SeatState } from '#libs/sandbox';

/** Why a model gave no reply. A seat pauses on these, and loses a decision only to a limit that its match has set. */
export const OUTAGE_KINDS = ['provider-timeout', 'provider-rate-limit', 'provider-error', 'budget'] as const;

export const SEAT_FAULT_KINDS = [...FAULT_KINDS, 'unusable-reply', ...OUTAGE_KINDS] as const;

export type OutageKind = (typeof OUTAGE_KINDS)[number];
export type SeatFaultKind = (typeof SEAT_FAULT_KINDS)[number];

/** The message can quote the seat's cards: it is for the seat's owner alone. */
export interface SeatFault {
  readonly kind: SeatFaultKind;
  readonly message: string;
  readonly line?: number;
}

export interface ModelUsage {
  calls: number;
  failedCalls: number;
  unusableReplies: number;
  inputTokens: number;
  outputTokens: number;
  latencyMs: number;
  /** Null once the cost of any reply is not known. */
  costUsd: number | null;
}

/** A stored format, in plain JSON: all that a hosted seat carries through a match. It is private to the seat. */
export interface HostedState {
  readonly version: 1;
  decisions: number;
  readonly faults: Partial<Record<SeatFaultKind, number>>;
  runningMs: number;
  readonly model: ModelUsage;
  /** Of submitted code. */
  agent?: SeatState;
  /** Of `llm-memory`. */
  notes?: OpponentNotes;
}

export const newHostedState = (): HostedState => ({
  version: 1,
  decisions: 0,
  faults: {},
  runningMs: 0,
  model: {
    calls: 0,
    failedCalls: 0,
    unusableReplies: 0,
    inputTokens: 0,
    outputTokens: 0,
    latencyMs: 0,
    costUsd: 0,
  },
});

/** The parts that are not copied here are only ever replaced whole. */
export const copyOf = (state: HostedState): HostedState => ({
  ...state,
  faults: { ...state.faults },
  model: { ...state.model },
});
