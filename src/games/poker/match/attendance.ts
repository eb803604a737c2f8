import type { Attendance, SeatState } from './state.js';

const TIMEOUTS_BEFORE_SITTING_OUT = 3;

export const newAttendance = (): Attendance => ({
  decisions: 0,
  thinkingMs: 0,
  illegalActions: 0,
  timeouts: 0,
  timeoutsInARow: 0,
});

export const sitsOut = ({ attendance }: SeatState): boolean =>
  attendance !== undefined && attendance.timeoutsInARow >= TIMEOUTS_BEFORE_SITTING_OUT;
