export const TIMEOUTS_BEFORE_SITTING_OUT = 3;

/** All that a seat carries from one decision to the next. It is plain JSON, and the caller stores it. */
export interface SeatState {
  /** `tools.memory`, kept as text so that a database cannot reorder its keys. */
  readonly memory: string;
  readonly llmCalls: number;
  readonly logLines: number;
  readonly timeoutsInARow: number;
}

export const NEW_SEAT_STATE: SeatState = { memory: '{}', llmCalls: 0, logLines: 0, timeoutsInARow: 0 };

export function sitsOut(state: SeatState): boolean {
  return state.timeoutsInARow >= TIMEOUTS_BEFORE_SITTING_OUT;
}
