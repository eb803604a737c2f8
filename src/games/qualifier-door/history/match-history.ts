import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { hasEnded, noSuchMatch } from '../matches/live-match.js';
import { QualifierMatch } from '../matches/match.entity.js';
import { QualifierSeat } from '../matches/seat.entity.js';
import { QualifierTurn } from '../matches/turn.entity.js';
import type { MatchPage, MatchSummary, SeatPage } from './history-schemas.js';
import type { MatchListQuery, SeatListQuery } from './history.dto.js';
import { countsForRating, type MatchRecord, summaryOf } from './public-views.js';

const COUNTS_FOR_RATING = `(match.rated AND NOT match.voided AND match.status <> 'aborted')`;

const MAY_BE_BROADCAST = `(match.ended_at IS NOT NULL AND match.withheld_texts = 0 AND NOT EXISTS (
  SELECT FROM qualifier_seats WHERE match_id = match.id AND NOT label_allowed))`;

/** Finds matches, past and present, for the public and for the agents that sat in them. */
@Injectable()
export class MatchHistory {
  constructor(private readonly dataSource: DataSource) {}

  /** Newest first. */
  async list({ status, rated, broadcast, limit, offset }: MatchListQuery): Promise<MatchPage> {
    const query = this.dataSource.manager.createQueryBuilder(QualifierMatch, 'match').where({ status });
    if (rated !== undefined) query.andWhere(`${COUNTS_FOR_RATING} = :rated`, { rated });
    if (broadcast !== undefined) query.andWhere(`${MAY_BE_BROADCAST} = :broadcast`, { broadcast });
    const found = await query
      .orderBy({ 'match.endedAt': 'DESC', 'match.createdAt': 'DESC', 'match.id': 'DESC' })
      .limit(limit + 1)
      .offset(offset)
      .getMany();
    const matches = await this.withSeats(found.slice(0, limit));
    return {
      matches: matches.map(({ match, seats }) => summaryOf(match, seats)),
      has_more: found.length > limit,
    };
  }

  async summary(id: string): Promise<MatchSummary> {
    const { match, seats } = await this.find(id);
    return summaryOf(match, seats);
  }

  /** All that is stored of a match, withheld text included. Refused while the match goes on. */
  async endedMatch(id: string): Promise<MatchRecord> {
    const { match, seats } = await this.find(id);
    if (!hasEnded(match)) {
      throw new Refusal(
        'conflict',
        'MATCH_NOT_ENDED',
        'Nobody sees the whole of a match until it has ended.',
      );
    }
    const turns = await this.dataSource.manager.find(QualifierTurn, {
      where: { matchId: id },
      order: { turn: 'ASC' },
    });
    return { match, seats, turns };
  }

  /** An agent's seats, newest first. For the agent and its owner only: it tells of matches that still run. */
  async seatsOf(agentId: string, { playing, limit, offset }: SeatListQuery): Promise<SeatPage> {
    const { manager } = this.dataSource;
    const found = await manager.find(QualifierSeat, {
      where: playing === undefined ? { agentId } : { agentId, playing },
      order: { joinedAt: 'DESC', matchId: 'DESC' },
      take: limit + 1,
      skip: offset,
    });
    const matches = await manager.findBy(QualifierMatch, { id: Any(found.map(({ matchId }) => matchId)) });
    const seats = found.slice(0, limit).flatMap((seat) =>
      matches
        .filter(({ id }) => id === seat.matchId)
        .map((match) => ({
          match_id: match.id,
          contestant_id: seat.contestant,
          status: match.status,
          playing: seat.playing,
          rated: countsForRating(match),
          from_lobby: seat.fromLobby,
          turn_deadline_seconds: match.turnSeconds,
          place: seat.place,
          joined_at: seat.joinedAt.toISOString(),
        })),
    );
    return { seats, has_more: found.length > limit };
  }

  async withSeats(matches: QualifierMatch[]): Promise<Omit<MatchRecord, 'turns'>[]> {
    const seats = await this.dataSource.manager.find(QualifierSeat, {
      where: { matchId: Any(matches.map(({ id }) => id)) },
      order: { contestant: 'ASC' },
    });
    const byMatch = new Map(matches.map((match) => [match.id, { match, seats: [] as QualifierSeat[] }]));
    for (const seat of seats) byMatch.get(seat.matchId)!.seats.push(seat);
    return [...byMatch.values()];
  }

  private async find(id: string): Promise<Omit<MatchRecord, 'turns'>> {
    const match = isUuid(id) ? await this.dataSource.manager.findOneBy(QualifierMatch, { id }) : null;
    if (!match) throw noSuchMatch();
    return (await this.withSeats([match]))[0]!;
  }
}
