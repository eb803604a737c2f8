import type { EntityManager } from 'typeorm';
import type { HandRecord } from '#libs/holdem';
import {
  type HostedSeat,
  type HostedSeats,
  type HostedState,
  presetLimitsOf,
  reportOf,
  type SeatFailure,
  type SeatLogLine,
} from '../hosted-seats/index.js';
import type { Match } from '../match/match.js';
import { PokerSeatLog } from '../storage/seat-log.entity.js';
import { PokerSeat } from '../storage/seat.entity.js';
import { turnView } from '../views/seat-view.js';

/** A match's submitted code and model presets, for the length of one slice. */
export class HostedTable {
  private readonly seats = new Map<
    number,
    { player: HostedSeat; lines: SeatLogLine[]; failure?: SeatFailure }
  >();

  constructor(
    private readonly match: Match,
    rows: PokerSeat[],
    hostedSeats: HostedSeats,
  ) {
    const { creator: caller, agentLimits: limits, seats } = match.setup;
    const terms = { caller, limits, presetLimits: presetLimitsOf(limits) };
    for (const { seat, source, hostedState } of rows) {
      const { preset, model } = seats[seat]!;
      if (!preset && source === null) continue;
      const spec = preset ? { preset, model } : { source: source!, model };
      const player = hostedSeats.open(spec, { ...terms, state: hostedState as HostedState | null });
      this.seats.set(seat, { player, lines: [] });
    }
  }

  async playTurn(): Promise<void> {
    const { match } = this;
    const { player, lines } = this.seats.get(match.toAct!)!;
    const { move, logs } = await player.decide(turnView(match), match.table.decisionRandom());
    lines.push(...logs);
    const hand = match.playDecided(move);
    if (hand) this.observe(hand);
  }

  /** Ends the match for the sake of the seat to act. The hand in progress is void. */
  abort(failure: SeatFailure): void {
    this.seats.get(this.match.toAct!)!.failure = failure;
    this.match.end('aborted');
  }

  observe(hand: HandRecord): void {
    for (const { player } of this.seats.values()) player.observe(hand);
    this.match.state.observedHands = hand.handNumber;
  }

  /** Copies each seat's totals into the match, where the API can read them. */
  report(): void {
    for (const [seat, { player, failure }] of this.seats)
      this.match.state.seats[seat]!.report = { ...reportOf(player.state), failure };
  }

  async store(transaction: EntityManager): Promise<void> {
    const { id: matchId, revision } = this.match.stored;
    for (const [seat, { player, lines }] of this.seats) {
      await transaction.update(PokerSeat, { matchId, seat }, { hostedState: player.state });
      if (lines.length > 0) await transaction.insert(PokerSeatLog, { matchId, seat, revision, lines });
    }
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.seats.values(), ({ player }) => player.close()));
  }
}
