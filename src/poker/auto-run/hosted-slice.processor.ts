import { DataSource } from 'typeorm';
import { type JobProcessor, Processes } from '../../platform/jobs/job.js';
import { HostedSeats, SeatFailed, SeatPaused } from '../hosted-seats/index.js';
import { LANE_JOBS } from '../jobs.js';
import { playBuiltInTurns } from '../match/built-in-turns.js';
import { changeOf } from '../match/change.js';
import type { Match } from '../match/match.js';
import { HandLog } from '../storage/hand-log.js';
import { MatchWriter } from '../storage/match-writer.js';
import { PokerSeat } from '../storage/seat.entity.js';
import { DueMatches } from './due-matches.js';
import { HostedTable } from './hosted-table.js';
import { Turnstile } from './turnstile.js';

/** No decision starts after this, so a slow one is committed at once and a model call is rarely paid for twice. */
const SLICE_MS = 200;

/** For the built-in turns between two hosted ones. If they take longer, the match moves to a thread. */
const BETWEEN_TURNS_MS = 10;

/** A showcase holds one of few places, so it does not wait out a long pause. */
const LONGEST_SHOWCASE_PAUSE_MS = 300_000;

/** Plays submitted code and model presets, and commits their memory and logs with the moves that they made. */
@Processes(LANE_JOBS.slow)
export class HostedSliceProcessor implements JobProcessor {
  private readonly turnstile = new Turnstile();

  constructor(
    private readonly dataSource: DataSource,
    private readonly dueMatches: DueMatches,
    private readonly hostedSeats: HostedSeats,
    private readonly handLog: HandLog,
    private readonly writer: MatchWriter,
  ) {}

  async process(id: string, dueAt: number): Promise<void> {
    const match = await this.dueMatches.find(id, dueAt);
    if (!match) return;
    const rows = await this.dataSource.manager.findBy(PokerSeat, { matchId: id });
    const hosted = new HostedTable(match, rows, this.hostedSeats);
    try {
      for await (const hands of this.handLog.pages(match, match.state.observedHands + 1)) {
        for (const hand of hands) hosted.observe(hand);
      }
      await this.play(match, hosted);
      hosted.report();
      await this.writer.save(changeOf(match, Date.now()), (transaction) => hosted.store(transaction));
    } finally {
      await hosted.close();
    }
  }

  private async play(match: Match, hosted: HostedTable): Promise<void> {
    const stopAt = performance.now() + SLICE_MS;
    delete match.state.pause;
    try {
      do {
        await hosted.playTurn();
        // A seat that sits out answers at once, so nothing else slows the policies, which here play on the event loop.
        await this.turnstile.pass();
        playBuiltInTurns(match, BETWEEN_TURNS_MS, (hand) => hosted.observe(hand));
      } while (match.turn === 'hosted' && !match.mustRest && performance.now() < stopAt);
    } catch (error) {
      if (error instanceof SeatFailed) hosted.abort(error.failure);
      else if (error instanceof SeatPaused) this.pause(match, hosted, error);
      else throw error;
    }
  }

  private pause(match: Match, hosted: HostedTable, { reason, message, retryAt, pause }: SeatPaused): void {
    const isTooLong = retryAt.getTime() - match.state.clockFrom > LONGEST_SHOWCASE_PAUSE_MS;
    if (match.setup.kind === 'showcase' && isTooLong) {
      hosted.abort({ reason, message });
      return;
    }
    match.state.dueAt = retryAt.getTime();
    match.state.pause = pause;
  }
}
