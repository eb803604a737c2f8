import type { Street } from './street.js';

export const VERBS = ['fold', 'check', 'call', 'bet', 'raise', 'allin'] as const;

export type Verb = (typeof VERBS)[number];

/** What a player asks to do. Only a bet or a raise reads `amount`: the seat's total for the street. */
export interface Move {
  readonly action: Verb;
  readonly amount?: number | undefined;
}

export type LegalAction =
  | { readonly action: 'fold' | 'check' }
  | { readonly action: 'call' | 'allin'; readonly amount: number }
  | { readonly action: 'bet' | 'raise'; readonly min: number; readonly max: number };

/**
 * A move as it was played: an all-in appears as the call, bet or raise that it was. A call's `amount` is
 * what it cost, and that of a bet or raise is the seat's total for the street.
 */
export interface Action {
  readonly seat: number;
  readonly street: Street;
  readonly action: Exclude<Verb, 'allin'>;
  readonly amount?: number;
}

export interface IllegalMove {
  readonly code:
    | 'unknown_action'
    | 'cannot_check'
    | 'nothing_to_call'
    | 'raise_not_open'
    | 'amount_required'
    | 'amount_too_small'
    | 'amount_too_large';
  readonly message: string;
}

export const isAggressive = ({ action }: Action): boolean => action === 'bet' || action === 'raise';

/** What is played for a seat that fails to choose. */
export function checkOrFold(legalActions: readonly LegalAction[]): Move {
  return { action: legalActions.some(({ action }) => action === 'check') ? 'check' : 'fold' };
}
