import type { HandRow } from './finished-hands.js';
import { journalEntriesOf } from './journal-entries.js';
import type { Match } from './match.js';
import type { StoredMatch } from './state.js';

/** A paced match lingers this many steps on a hand's result. */
const STEPS_AFTER_A_HAND = 3;

/** Each has its own queue, so that neither a long match nor a slow agent stands in front of a short match. */
export type Lane = 'quick' | 'long' | 'slow';

/** All that one write stores, as plain data. */
export interface MatchChange {
  readonly next: StoredMatch;
  readonly work: { readonly lane: Lane; readonly dueAt: number } | null;
  /** Null once the match has ended. */
  readonly deadline: number | null;
  readonly handRows: readonly HandRow[];
  /** Journal entries as JSON, if there are any. */
  readonly journal: string | null;
}

function laneOf(match: Match): Lane | null {
  if (!match.isAdvancing) return null;
  if (match.turn === 'hosted') return 'slow';
  return match.state.isLong ? 'long' : 'quick';
}

/** Starts the next turn's clock, and sums up what has happened since the match was read. */
export function changeOf(match: Match, now: number): MatchChange {
  const { id, setup, state } = match;
  if (match.hasMoved) state.clockFrom = now;
  if (match.isAdvancing) state.dueAt = Math.max(Math.ceil(now + restMs(match)), Math.ceil(state.dueAt) + 1);
  else Object.assign(state, { steps: 0, isLong: false });
  state.table = match.table.snapshot();

  const lane = laneOf(match);
  const entries = journalEntriesOf(match);
  return {
    next: { id, setup, revision: match.stored.revision + 1, state: JSON.stringify(state) },
    work: lane && { lane, dueAt: state.dueAt },
    deadline: state.end ? null : match.deadline,
    handRows: match.finishedHands?.rows() ?? [],
    journal: entries.length > 0 ? JSON.stringify(entries) : null,
  };
}

function restMs({ mustRest, setup, finishedHands }: Match): number {
  return mustRest ? setup.stepSeconds! * 1000 * (finishedHands ? STEPS_AFTER_A_HAND : 1) : 0;
}
