import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Match } from '../match/match.js';
import { creatingAgentOf, type SeatSetup } from '../match/setup.js';
import type { StoredMatch } from '../match/state.js';
import { PokerMatch } from '../storage/match.entity.js';
import { matchSummary } from '../views/spectator-view.js';
import type { MatchFilter, PokerListedMatch, PokerMatchList } from './match-list.dto.js';

const OF_AGENT = `match.id IN (
  SELECT id FROM poker_matches WHERE creator = :creator UNION SELECT match_id FROM poker_seats WHERE agent_id = :agentId)`;

@Injectable()
export class MatchList {
  constructor(private readonly dataSource: DataSource) {}

  /**
   * Given an agent, lists the matches that it created or sits in. That reveals aliases, so only the agent or its owner
   * may ask.
   */
  async page({ status, kind, limit, offset }: MatchFilter, agentId?: string): Promise<PokerMatchList> {
    const query = this.dataSource
      .createQueryBuilder(PokerMatch, 'match')
      .innerJoin('poker_tables', 'live', 'live.id = match.id')
      .select(['match.id AS id', 'match.setup AS setup', 'live.revision AS revision', 'live.state AS state'])
      .orderBy({ 'match.createdAt': 'DESC', 'match.id': 'DESC' })
      .offset(offset)
      .limit(limit + 1);
    if (status) query.andWhere('match.status = :status', { status });
    if (kind) query.andWhere('match.kind = :kind', { kind });
    if (agentId) query.andWhere(OF_AGENT, { creator: `agent:${agentId}`, agentId });
    const rows = await query.getRawMany<StoredMatch>();
    return {
      matches: rows.slice(0, limit).map((row) => entryOf(row, agentId)),
      hasMore: rows.length > limit,
    };
  }
}

function entryOf(stored: StoredMatch, agentId: string | undefined): PokerListedMatch {
  const summary = matchSummary(new Match(stored));
  if (!agentId) return summary;
  const seatsWhere = (holds: (seat: SeatSetup) => boolean) =>
    stored.setup.seats.flatMap((setup, seat) => (holds(setup) ? [seat] : []));
  const isCreator = creatingAgentOf(stored.setup) === agentId;
  const isBrought = ({ kind }: SeatSetup) => isCreator && (kind === 'remote' || kind === 'sandbox');
  return Object.assign(summary, {
    yourSeats: seatsWhere((seat) => seat.agentId === agentId),
    ownSeats: seatsWhere((seat) => (seat.agentId ? seat.agentId === agentId : isBrought(seat))),
  });
}
