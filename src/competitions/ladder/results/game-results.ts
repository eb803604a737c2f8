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
import type { CodeReport } from '../../../players/episode-matches.js';

export interface EndedMatch {
  readonly finishNumber: number;
  readonly matchId: string;
  readonly endedAt: Date;
  /** False for practice, and for a match that an admin or the arena's own failure ended. */
  readonly isRated: boolean;
  readonly seats: RatedSeat[];
}

/** A stored format: what the ladder notes on a seat, as JSON, and gets back with the result. */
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

function conductOf({ decisions, faults, runningMs }: CodeReport): RatedSeat['conduct'] {
  const { timeout = 0, illegal = 0, malformed = 0, 'sat-out': satOut = 0, ...errors } = faults;
  return {
    decisions: decisions - satOut,
    timeouts: timeout,
    illegalActions: illegal + malformed,
    errors: Object.values(errors).reduce((sum: number, count = 0) => sum + count, 0),
    responseMs: runningMs,
  };
}

function ticketedSeat(agentId: string | null, ticket: string, place: number, report: CodeReport): RatedSeat {
  return {
    agentId,
    ...(JSON.parse(ticket) as SeatTicket),
    place,
    walkedAway: report.sittingOut,
    conduct: conductOf(report),
  };
}

function pokerSeat({
  agentId,
  ticket,
  place,
  walkedAway,
  netBigBlinds,
  hands,
  report,
}: PokerResult): RatedSeat {
  const seat = ticketedSeat(agentId, ticket!, place, report);
  return { ...seat, walkedAway: walkedAway || seat.walkedAway, chips: { netBigBlinds, hands } };
}

function qualifierSeat(seat: SeatResult): RatedSeat {
  if (seat.ticket) return ticketedSeat(seat.agentId, seat.ticket, seat.place, seat.codeReport!);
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
