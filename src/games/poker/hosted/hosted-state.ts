import type { Choice } from '#libs/game';
import type { OpponentNotes } from '#libs/holdem-prompts';
import { OUTAGE_KINDS } from '#libs/model-players';
import type { CodeState } from '#libs/players';
import { CODE_FAULT_KINDS } from '#libs/sandbox';

export const SEAT_FAULT_KINDS = [
  ...CODE_FAULT_KINDS,
  'illegal',
  'sat-out',
  'unusable-reply',
  ...OUTAGE_KINDS,
] as const;

export type SeatFaultKind = (typeof SEAT_FAULT_KINDS)[number];

/**
 * The limit is for each kind of fault, so that a common one cannot crowd a rare one out of the log. All are counted.
 */
export const FAULTS_LOGGED_OF_A_KIND = 20;

/** A stored format. It can quote the seat's cards, so it is for the seat's holder alone. */
export interface LogLine {
  readonly handNumber: number;
  readonly kind: 'log' | SeatFaultKind;
  readonly text: string;
  readonly line?: number;
  readonly traceback?: string;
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
  /** The keys of the open decision's calls that `model` has counted. */
  counted?: string[];
  /** The memory of submitted code. */
  agent?: CodeState;
  /** The memory of the `llm-memory` preset. */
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

/** Counts a decision in the seat's state, and gives what the log is to say of it. */
export function countDecision(state: HostedState, handNumber: number, { fault }: Choice<unknown>): LogLine[] {
  state.decisions++;
  delete state.counted;
  if (!fault) return [];
  const { message: text, line, traceback } = fault;
  const kind = fault.kind as SeatFaultKind;
  const count = (state.faults[kind] = (state.faults[kind] ?? 0) + 1);
  return count <= FAULTS_LOGGED_OF_A_KIND ? [{ handNumber, kind, text, line, traceback }] : [];
}
