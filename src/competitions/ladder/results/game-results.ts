import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { LadderGame, RatedSeat } from '#libs/ratings';
import { PokerResults } from '../../../games/poker/results/poker-results.js';
import { isPlayedOut } from '../../../games/poker/results/rated.js';
import type { PokerResult } from '../../../games/poker/results/result.entity.js';
import {
  QualifierResults,
  type SeatResult,
} from '../../../games/qualifier-door/history/qualifier-results.js';

export interface EndedMatch {
  readonly finishNumber: number;
  readonly matchId: string;
  readonly endedAt: Date;
  /** False for practice, and for a match that an admin or the arena's own failure ended. */
  readonly isRated: boolean;
  readonly seats: RatedSeat[];
}

/** A stored format: what the ladder notes on a poker seat, as JSON, and gets back with the result. */
export type SeatTicket = Pick<RatedSeat, 'version' | 'house' | 'owned'>;

/** Reads what the games export, in the ladder's terms. */
@Injectable()
export class GameResults {
  constructor(
    private readonly poker: PokerResults,
    private readonly qualifier: QualifierResults,
  ) {}

  async after(game: LadderGame, finishNumber: number, limit: number): Promise<EndedMatch[]> {
    if (game === 'poker') return pokerMatches(await this.poker.ratedAfter(finishNumber, limit));
    return (await this.qualifier.after(finishNumber, limit)).map((match) => ({
      finishNumber: match.finishNumber,
      matchId: match.matchId,
      endedAt: match.finishedAt,
      isRated: match.rated,
      seats: match.seats.map(qualifierSeat),
    }));
  }

  /** Tells the game, so that its own pages of the match do not call it rated. */
  setVoided(transaction: EntityManager, game: LadderGame, matchId: string, voided: boolean): Promise<void> {
    return this[game].setVoided(transaction, matchId, voided);
  }
}

function pokerMatches(rows: PokerResult[]): EndedMatch[] {
  return Array.from(new Set(rows.map(({ matchId }) => matchId)), (id) => {
    const seats = rows.filter(({ matchId }) => matchId === id);
    const { finishNumber, matchId, endedAt, endReason } = seats[0]!;
    const isRated = isPlayedOut(endReason);
    return { finishNumber: finishNumber!, matchId, endedAt, isRated, seats: seats.map(pokerSeat) };
  });
}

function pokerSeat({
  agentId,
  entrant,
  place,
  walkedAway,
  netBigBlinds,
  hands,
  report,
}: PokerResult): RatedSeat {
  const { timeout = 0, illegal = 0, malformed = 0, 'sat-out': satOut = 0, ...errors } = report.faults;
  return {
    agentId,
    ...(JSON.parse(entrant!) as SeatTicket),
    place,
    walkedAway: walkedAway || report.sittingOut,
    chips: { netBigBlinds, hands },
    conduct: {
      decisions: report.decisions - satOut,
      timeouts: timeout,
      illegalActions: illegal + malformed,
      errors: Object.values(errors).reduce((sum, count) => sum + count, 0),
      responseMs: report.runningMs,
    },
  };
}

function qualifierSeat(seat: SeatResult): RatedSeat {
  return {
    agentId: seat.agentId,
    version: null,
    house: seat.houseStyle,
    owned: seat.ownerId !== null,
    place: seat.place,
    walkedAway: seat.forfeited,
    conduct: {
      decisions: seat.actions + seat.missedTurns,
      timeouts: seat.missedTurns,
      illegalActions: seat.ruleRejections + seat.shapeRejections,
      errors: 0,
      responseMs: seat.totalResponseMs,
    },
  };
}
