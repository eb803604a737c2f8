import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import type { HouseStyle } from '#libs/qualifier-kernel';
import type { CodeReport } from '../../../players/episode-matches.js';
import { QualifierMatch } from '../matches/match.entity.js';
import { publicLabelOf, type QualifierSeat } from '../matches/seat.entity.js';
import { MatchHistory } from './match-history.js';

export interface SeatResult {
  contestant: number;
  /** Either an agent, with its owner at the time if it had one, or a house style. */
  agentId: string | null;
  ownerId: string | null;
  houseStyle: HouseStyle | null;
  /** Null if moderation withholds it. */
  label: string | null;
  place: number;
  forfeited: boolean;
  /** Accepted actions, and the time from the opening of their turns to their arrival, summed. */
  actions: number;
  totalResponseMs: number;
  missedTurns: number;
  shapeRejections: number;
  ruleRejections: number;
  /** Both only for code that played an episode. */
  ticket: string | null;
  codeReport: CodeReport | null;
}

export interface MatchResult {
  /** Rises with each finished match, with gaps. No lower one ever appears after a higher one has been read. */
  finishNumber: number;
  matchId: string;
  rated: boolean;
  rulesVersion: number;
  finishedAt: Date;
  seats: SeatResult[];
}

/** What ratings and scorecards are computed from. An aborted match has no result. */
@Injectable()
export class QualifierResults {
  constructor(
    private readonly dataSource: DataSource,
    private readonly history: MatchHistory,
  ) {}

  /** The next results in finishing order. Start after 0. */
  async after(finishNumber: number, limit: number): Promise<MatchResult[]> {
    const matches = await this.dataSource.manager.find(QualifierMatch, {
      where: { finishNumber: MoreThan(finishNumber) },
      order: { finishNumber: 'ASC' },
      take: limit,
    });
    return (await this.history.withSeats(matches)).map(({ match, seats }) => ({
      finishNumber: match.finishNumber!,
      matchId: match.id,
      rated: match.rated,
      rulesVersion: match.rulesVersion,
      finishedAt: match.endedAt!,
      seats: seats.map(seatResult),
    }));
  }

  async setVoided(transaction: EntityManager, matchId: string, voided: boolean): Promise<void> {
    await transaction.update(QualifierMatch, matchId, { voided });
  }
}

function seatResult(seat: QualifierSeat): SeatResult {
  return {
    contestant: seat.contestant,
    agentId: seat.agentId,
    ownerId: seat.ownerId,
    houseStyle: seat.houseStyle,
    label: publicLabelOf(seat),
    place: seat.place!,
    forfeited: seat.cause === 'forfeit',
    actions: seat.actions,
    totalResponseMs: seat.totalResponseMs,
    missedTurns: seat.missedTurns,
    shapeRejections: seat.shapeRejections,
    ruleRejections: seat.ruleRejections,
    ticket: seat.ticket,
    codeReport: seat.codeReport,
  };
}
