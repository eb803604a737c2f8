import type { Failure } from '#libs/players';
import type { HostedState, LogLine } from './hosted-state.js';

/** A seat that the arena plays for a user, for the length of one slice. It is plain data. */
export interface HostedSeat {
  readonly seat: number;
  /** Null for a model. */
  readonly source: string | null;
  readonly state: HostedState;
  /** Its code's variables. */
  heap: Uint8Array | null;
  /** Written in this slice. */
  readonly lines: LogLine[];
  /** Why it could not go on, which ends the match. */
  failure?: Failure;
}
