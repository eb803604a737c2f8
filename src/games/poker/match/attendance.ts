import { FAULTS_LOGGED_OF_A_KIND, type LogLine } from '../hosted/hosted-state.js';
import type { Attendance, RemoteFault, SeatState } from './state.js';

const TIMEOUTS_BEFORE_SITTING_OUT = 3;

const FAULT_TEXTS: Record<RemoteFault, string> = {
  timeout: 'No move came in time, so the arena checked or folded.',
  illegal: 'A move was refused as illegal.',
};

export const newAttendance = (): Attendance => ({
  decisions: 0,
  thinkingMs: 0,
  illegalActions: 0,
  timeouts: 0,
  timeoutsInARow: 0,
});

export const sitsOut = ({ attendance }: SeatState): boolean =>
  attendance !== undefined && attendance.timeoutsInARow >= TIMEOUTS_BEFORE_SITTING_OUT;

export function noteFault(attendance: Attendance, kind: RemoteFault, handNumber: number): void {
  const hands = ((attendance.faultyHands ??= {})[kind] ??= []);
  if (hands.length < FAULTS_LOGGED_OF_A_KIND) hands.push(handNumber);
}

/** A remote seat has no console output, so its log holds only its faults. */
export const faultLinesOf = ({ attendance }: SeatState): LogLine[] =>
  (['illegal', 'timeout'] as const)
    .flatMap((kind) =>
      (attendance?.faultyHands?.[kind] ?? []).map((handNumber) => ({
        handNumber,
        kind,
        text: FAULT_TEXTS[kind],
      })),
    )
    .sort((one, other) => one.handNumber - other.handNumber);
