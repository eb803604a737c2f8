import type { Move, PublicHand, TurnView } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { copyOf, type HostedState, type SeatFault } from './hosted-state.js';
import { seatFaults } from './metrics.js';
import type { SeatPlayer } from './seat-player.js';
import type { SeatLogLine } from './seat-report.dto.js';

/** By kind, so that a common fault cannot crowd a rare one out of the log. All are counted. */
const FAULTS_LOGGED_OF_A_KIND = 20;

interface SeatDecision {
  /** Always legal: a check or a fold when there is a fault. */
  readonly move: Move;
  readonly fault?: SeatFault;
  /** Safe to store, and bounded over the match. */
  readonly logs: SeatLogLine[];
}

/** One seat for one stretch of a match, asked one decision at a time. */
export class HostedSeat {
  constructor(
    private readonly player: SeatPlayer,
    private readonly current: HostedState,
  ) {}

  /** To be stored in the same commit as the moves that led to it. */
  get state(): HostedState {
    return copyOf(this.current);
  }

  /**
   * Throws `SeatPaused` when the seat has to wait, and `SeatFailed` when it cannot go on. `random` is this decision's
   * own stream, never the deck's.
   */
  async decide(view: TurnView, random: Random): Promise<SeatDecision> {
    const { move, fault, logs: printed } = await this.player.play(view, random);
    const { handNumber } = view;
    const logs = printed.map((text): SeatLogLine => ({ handNumber, kind: 'log', text }));
    this.current.decisions++;
    if (!fault) return { move, logs };

    const { kind, message, ...place } = fault;
    const count = (this.current.faults[kind] ?? 0) + 1;
    this.current.faults[kind] = count;
    seatFaults.inc({ kind });
    if (count <= FAULTS_LOGGED_OF_A_KIND) logs.push({ handNumber, kind, text: message, ...place });
    return { move, fault, logs };
  }

  /** Takes every finished hand in order, whether or not the seat acted in it. */
  observe(hand: PublicHand): void {
    this.player.observe?.(hand);
  }

  async close(): Promise<void> {
    await this.player.close?.();
  }
}
