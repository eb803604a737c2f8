import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Transcripts } from '../../../players/transcripts/transcripts.js';
import { faultLinesOf } from '../match/attendance.js';
import type { Match } from '../match/match.js';
import { MatchReader } from '../storage/match-reader.js';
import { PokerSeatLog } from '../storage/seat-log.entity.js';
import { type Credentials, requireSeat } from './claim-seat.js';
import type { PokerSeatLogs } from './seat-logs.dto.js';
import { seatReportOf } from './seat-report.js';

/** A seat's console output and faults. They can quote its cards, so they are for its holder alone. */
@Injectable()
export class SeatLogs {
  constructor(
    private readonly dataSource: DataSource,
    private readonly reader: MatchReader,
    private readonly transcripts: Transcripts,
  ) {}

  async forHolder(
    matchId: string,
    named: number | undefined,
    credentials: Credentials,
  ): Promise<PokerSeatLogs> {
    const match = await this.reader.require(matchId);
    return this.read(match, requireSeat(match, named, credentials));
  }

  async transcript(matchId: string, named: number | undefined, credentials: Credentials): Promise<Readable> {
    const match = await this.reader.require(matchId);
    return this.transcripts.stream({ matchId: match.id, part: requireSeat(match, named, credentials) });
  }

  /** The agent's own seats, and in a match that it created, all that are not another agent's. */
  async ofAgent(matchId: string, agentId: string): Promise<PokerSeatLogs[]> {
    const match = await this.reader.require(matchId);
    const isCreator = match.setup.creator === `agent:${agentId}`;
    const seats = match.setup.seats.flatMap((setup, seat) =>
      (setup.agentId ? setup.agentId === agentId : isCreator) ? [seat] : [],
    );
    return Promise.all(seats.map((seat) => this.read(match, seat)));
  }

  private async read(match: Match, seat: number): Promise<PokerSeatLogs> {
    const matchId = match.id;
    const rows = await this.dataSource.manager.find(PokerSeatLog, {
      where: { matchId, seat },
      order: { revision: 'ASC' },
    });
    const logs = [...rows.flatMap(({ lines }) => lines), ...faultLinesOf(match.state.seats[seat]!)];
    return Object.assign({ matchId, seat }, seatReportOf(match, seat), { logs });
  }
}
