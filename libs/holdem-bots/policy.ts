import type { Move, PublicHand, TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';

/** What a policy remembers: plain JSON of bounded size, which only that policy reads. */
export type Notes = object;

/**
 * A built-in player. It holds no state, so one serves every seat and match. The thresholds and shares in `policies`
 * and `reading` are chosen rules of thumb, which no script fits.
 */
export interface Policy {
  /** One line, for the roster. */
  readonly description: string;
  /** Whether it may answer inside an HTTP request. One that simulates deals belongs on a worker. */
  readonly quick: boolean;
  /** Always a legal move. */
  decide(view: TurnView, random: Random, notes?: Notes): Move;
  /**
   * Only a policy that keeps notes has this. Call it with every finished hand, in order, whether or not the
   * seat acted in it, and keep what it returns. It may change `notes` in place.
   */
  observe?(hand: PublicHand, seat: number, notes?: Notes): Notes;
}
