import { Injectable } from '@nestjs/common';
import type { Move } from '#libs/holdem';
import { Refusal } from '../../../platform/errors/refusal.js';
import { type Attempt, Idempotency } from '../../../platform/idempotency/idempotency.js';
import { isOverdue, SeatClock } from '../clock/seat-clock.js';
import { playQuickTurns } from '../match/built-in-turns.js';
import type { Match } from '../match/match.js';
import type { PokerSeatView } from '../schemas/seat-view.dto.js';
import { claimSeat, type Credentials } from '../seats/claim-seat.js';
import { MatchReader, type WaitOptions } from '../storage/match-reader.js';
import { MatchUpdates } from '../storage/match-updates.js';
import type { PokerAct } from './play.dto.js';
import { matchOver, staleVersion } from './refusals.js';
import { ViewMatch } from './view-match.js';

type SentMove = Move & Omit<PokerAct, 'action'>;

/** Plays a seat's move and the built-in replies to it, in one write. */
@Injectable()
export class Act {
  constructor(
    private readonly updates: MatchUpdates,
    private readonly reader: MatchReader,
    private readonly clock: SeatClock,
    private readonly views: ViewMatch,
    private readonly idempotency: Idempotency,
  ) {}

  /** The key of an `attempt` is committed with its move. A retry plays nothing, and gets that seat's view. */
  async play(
    id: string,
    sent: SentMove,
    credentials: Credentials,
    waiting: WaitOptions,
    attempt?: Attempt,
  ): Promise<PokerSeatView> {
    let seat = 0;
    const match = await this.updates.apply(
      id,
      async (match) => {
        const claimed = claimSeat(match, sent.seat, credentials);
        if (claimed instanceof Refusal) return claimed;
        const earlier = attempt && (await this.idempotency.recall<{ seat: number }>(attempt));
        seat = earlier?.seat ?? claimed;
        return earlier ? undefined : this.takeTurn(match, seat, sent);
      },
      attempt && ((transaction) => this.idempotency.record(attempt, { seat }, transaction)),
    );
    // The first copy may have been committed after this one read the match.
    const current = match.hasChanged ? match : await this.reader.require(id);
    return this.views.atNextTurn(current, seat, waiting);
  }

  private async takeTurn(match: Match, seat: number, sent: SentMove): Promise<Refusal | undefined> {
    const now = Date.now();
    const wasToAct = match.toAct === seat;
    const hasExpired = isOverdue(match, now) && (await this.clock.enforce(match, now));
    match.callIn(seat, now);
    const refusal =
      hasExpired && wasToAct ? tooLate() : (whyNotNow(match, seat, sent) ?? play(match, sent, now));
    if (match.hasChanged) playQuickTurns(match);
    if (!refusal && sent.auto) match.requestSteps(sent.steps);
    return refusal;
  }
}

const conflict = (code: string, message: string) => new Refusal('conflict', code, message);

const tooLate = () => conflict('TURN_EXPIRED', 'The time for this turn ran out before the action arrived.');

function whyNotNow(match: Match, seat: number, { version }: SentMove): Refusal | undefined {
  const { setup, state } = match;
  if (state.end) return matchOver(match);
  if (setup.seats[seat]!.kind !== 'remote' && setup.autoRun) {
    return conflict(
      'SEAT_RUNS_ITSELF',
      `The arena plays seat ${seat}. To play a seat yourself, make it remote or set autoRun to false.`,
    );
  }
  if (match.turn === 'invited')
    return conflict('NOT_STARTED', 'Play starts when every invited agent has called in.');
  if (version !== undefined && version !== state.version) return staleVersion(match);
  return match.toAct === seat ? undefined : conflict('OUT_OF_TURN', `It is not seat ${seat}'s turn.`);
}

function play(match: Match, move: Move, now: number): Refusal | undefined {
  const illegal = match.playSent(move, now);
  if (!illegal) return undefined;
  return new Refusal('invalid', 'ILLEGAL_ACTION', illegal.message, {
    details: { reason: illegal.code, legalActions: match.table.legalActions() },
  });
}
