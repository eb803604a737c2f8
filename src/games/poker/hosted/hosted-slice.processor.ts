import { DataSource, type EntityManager } from 'typeorm';
import { type Failure, PlayFailed, PlayPaused } from '#libs/players';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { seatFaults } from '../../../players/metrics.js';
import { DueMatches } from '../auto-run/due-matches.js';
import { LANE_JOBS } from '../jobs.js';
import { changeOf } from '../match/change.js';
import type { Match } from '../match/match.js';
import { MatchWriter } from '../storage/match-writer.js';
import { PokerSeatLog } from '../storage/seat-log.entity.js';
import { PokerSeat } from '../storage/seat.entity.js';
import type { CodeSlice } from './code-slice.task.js';
import { CodeSlices } from './code-slices.js';
import type { HostedSeat } from './hosted-seat.js';
import { type HostedState, newHostedState, type SeatFaultKind } from './hosted-state.js';
import { ModelTurns } from './model-turns.js';
import { reportOf } from './seat-report.js';

/** Only a few showcases may run at once, so one does not wait through a long pause. */
const LONGEST_SHOWCASE_PAUSE_MS = 300_000;

/** Plays submitted code and model presets, and commits their memory and logs with the moves that they made. */
@Processes(LANE_JOBS.slow)
export class HostedSliceProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly dueMatches: DueMatches,
    private readonly code: CodeSlices,
    private readonly models: ModelTurns,
    private readonly writer: MatchWriter,
  ) {}

  async process(id: string, dueAt: number): Promise<void> {
    const match = await this.dueMatches.find(id, dueAt);
    if (!match) return;
    const seats = await this.hostedSeatsOf(match);
    const faultsBefore = new Map(seats.map(({ seat, state }) => [seat, { ...state.faults }]));
    const slice = await this.play(match, seats);
    if (!slice) return;
    if (!(await this.writer.save(slice.change, (transaction) => store(transaction, match, slice.seats))))
      return;
    for (const { seat, state } of slice.seats) {
      for (const [kind, count] of Object.entries(state.faults)) {
        seatFaults.inc({ kind }, count - (faultsBefore.get(seat)![kind as SeatFaultKind] ?? 0));
      }
    }
  }

  private async hostedSeatsOf({ id, setup }: Match): Promise<HostedSeat[]> {
    const rows = await this.dataSource.manager.findBy(PokerSeat, { matchId: id });
    return rows
      .filter(({ seat, source }) => source !== null || setup.seats[seat]!.preset)
      .map(({ seat, source, heap, hostedState }) => ({
        ...{ seat, source, heap, lines: [] },
        state: (hostedState as HostedState | null) ?? newHostedState(),
      }));
  }

  private async play(match: Match, seats: readonly HostedSeat[]): Promise<CodeSlice | undefined> {
    const seat = seats.find((hosted) => hosted.seat === match.toAct)!;
    delete match.state.pause;
    try {
      if (seat.source !== null) {
        const replies = seat.state.agent?.waiting && (await this.models.repliesFor(match, seat));
        return await this.code.play(match, seats, replies);
      }
      await this.models.play(match, seat, seats);
    } catch (error) {
      if (error instanceof PlayFailed) abort(match, seat, error.failure);
      else if (error instanceof PlayPaused) pause(match, seat, error);
      else throw error;
    }
    match.state.seats[seat.seat]!.report = { ...reportOf(seat.state), failure: seat.failure };
    const changed = seats.filter((hosted) => hosted === seat || hosted.state.notes);
    return { change: changeOf(match, Date.now()), seats: changed };
  }
}

/** The hand in progress is void. */
function abort(match: Match, seat: HostedSeat, failure: Failure): void {
  seat.failure = failure;
  seat.heap = null;
  match.end('aborted');
}

function pause(match: Match, seat: HostedSeat, { reason, message, retryAt, pause }: PlayPaused): void {
  const isTooLong = retryAt.getTime() - match.state.clockFrom > LONGEST_SHOWCASE_PAUSE_MS;
  if (match.setup.kind === 'showcase' && isTooLong) {
    abort(match, seat, { reason, message });
    return;
  }
  match.state.dueAt = retryAt.getTime();
  match.state.pause = pause;
}

async function store(transaction: EntityManager, match: Match, seats: readonly HostedSeat[]): Promise<void> {
  const { id: matchId, revision } = match.stored;
  for (const { seat, state: hostedState, heap, lines } of seats) {
    await transaction.update(PokerSeat, { matchId, seat }, { hostedState, heap: heap && Buffer.from(heap) });
    if (lines.length > 0) await transaction.insert(PokerSeatLog, { matchId, seat, revision, lines });
  }
}
