import type { Move, PublicHand, TurnView } from '#libs/holdem';
import type { Notes, Policy } from '#libs/holdem-bots';
import type { Random } from '#libs/seeded-random';
import type { Fault, ModelUse } from '../score/conduct.js';

export interface Choice {
  /** Always legal: a check or a fold when there is a fault. */
  readonly move: Move;
  readonly fault?: Fault;
}

/** One entrant's seat in one rotation. No other rotation shares its memory. */
export interface Player {
  /** To throw leaves the decision open, for the block to be taken up again later. */
  decide(view: TurnView, random: Random): Choice | Promise<Choice>;
  observe?(hand: PublicHand, seat: number): void;
  /** Its memory as plain JSON, to be handed back when a saved block goes on. */
  save?(): unknown;
  /** Since the start of the block. */
  modelUse?(): ModelUse;
  close?(): void | Promise<void>;
}

/** `saved` is null at the start of a block. */
export type SeatEntrant = (entrant: number, saved: unknown) => Player;

export function policyPlayer(policy: Policy, saved: unknown = null): Player {
  let notes: Notes | undefined = saved ?? undefined;
  return {
    decide: (view, random) => ({ move: policy.decide(view, random, notes) }),
    observe: (hand, seat) => void (notes = policy.observe?.(hand, seat, notes)),
    save: () => notes,
  };
}
