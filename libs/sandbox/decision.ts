import type { Verb } from '#libs/holdem';
import type { SeatState } from './seat-state.js';

/** Well formed, but not yet held against the rules. Only a bet or a raise carries an amount. */
export interface Answer {
  readonly action: Verb;
  readonly amount?: number;
}

/** Stored with matches and shown to authors, so a kind is never renamed. */
export const FAULT_KINDS = [
  'error',
  'timeout',
  'memory',
  'stack',
  'unsettled',
  'malformed',
  'illegal',
  'bad-memory',
  'llm',
  'crash',
  'sat-out',
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** The message can quote the agent's cards: it is for the seat's owner alone. */
export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  /** In the agent's source, from 1. */
  readonly line?: number;
}

export type Verdict =
  | { readonly answer: Answer; readonly fault?: undefined }
  | { readonly answer?: undefined; readonly fault: Fault };

export type Decision = Verdict & {
  /** To be passed to the seat's next decision. */
  readonly state: SeatState;
  readonly logs: readonly string[];
  /** How long the agent's code held a thread. */
  readonly runningMs: number;
};

export const timeoutFault = (limitMs: number): Fault => ({
  kind: 'timeout',
  message: `The agent ran for longer than its decideTimeoutMs of ${limitMs} ms.`,
});
