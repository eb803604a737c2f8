import type { TableSnapshot } from '#libs/holdem';
import type { Notes } from '#libs/holdem-bots';
import type { SeatPause } from '../../../players/interruptions.dto.js';
import type { SeatReport } from '../hosted/seat-report.dto.js';
import type { MatchSetup } from './setup.js';

export const MATCH_STATUSES = ['running', 'finished', 'abandoned'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export const END_REASONS = ['completed', 'walked-away', 'idle', 'aborted'] as const;
export type EndReason = (typeof END_REASONS)[number];

export type RemoteFault = 'timeout' | 'illegal';

/** How reliably a remote seat has played its turns. */
export interface Attendance {
  decisions: number;
  thinkingMs: number;
  illegalActions: number;
  timeouts: number;
  timeoutsInARow: number;
  /** The hands of its first faults of each kind. */
  faultyHands?: Partial<Record<RemoteFault, number[]>>;
}

export interface SeatState {
  hands: number;
  netBigBlinds: number;
  attendance?: Attendance;
  notes?: Notes;
  /** One of the arena's own seats has taken a move over REST. */
  isPlayedByHand?: true;
  /** A hosted seat's totals. Its memory is stored apart, where only workers read it. */
  report?: SeatReport;
}

/** A stored format: all that changes as a match goes on, at a size that does not grow. Times are epoch milliseconds. */
export interface MatchState {
  table: TableSnapshot;
  /** Rises with every move and with nothing else, so that it names one decision. */
  version: number;
  /** Chains the actions of every finished hand onto the seed's hash. */
  playHash: string;
  seats: SeatState[];
  /** The seats that must make a request before play starts. */
  awaited: number[];
  /** Without `autoRun`: how many more decisions the platform's seats have been asked for. */
  steps: number;
  /** When the present turn's clock started. */
  clockFrom: number;
  /** No worker goes on before this. It never repeats, since it is part of a job's id. */
  dueAt: number;
  /** Why the hosted seat to act is kept waiting, while it is. */
  pause?: SeatPause;
  /** Its policies needed more than one slice, so it goes in the queue for long matches. */
  isLong: boolean;
  /** How many hands the hosted seats have been shown. */
  observedHands: number;
  end: { reason: EndReason; at: number } | null;
}

/** A match as the database has it, in plain data that can cross to a thread. */
export interface StoredMatch {
  readonly id: string;
  readonly setup: MatchSetup;
  /** Rises with every write. A write names the revision that it was made against. */
  readonly revision: number;
  /** `MatchState` as JSON. */
  readonly state: string;
}
