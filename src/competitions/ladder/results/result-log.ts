import { Injectable } from '@nestjs/common';
import { Any, ArrayContains, Between, DataSource, type EntityManager, IsNull, MoreThan } from 'typeorm';
import type { LadderGame, Ratings } from '#libs/ratings';
import { LadderResult } from './result.entity.js';
import type { LadderResultsQuery } from './results.dto.js';

/** Small enough that rating one page never holds up other requests. */
const PAGE = 200;

/** Matches that ended at or after `from`, and before `until`. */
export interface Period {
  readonly from?: string;
  readonly until?: string;
}

const END_OF_TIME = '9999-12-31';

@Injectable()
export class ResultLog {
  constructor(private readonly dataSource: DataSource) {}

  /** Adds the results that still count to `ratings`, in order, and returns the finish number to continue from. */
  async replay(
    ratings: Ratings,
    { game, after = 0, from, until }: Period & { game: LadderGame; after?: number },
    manager: EntityManager = this.dataSource.manager,
  ): Promise<number> {
    const endedAt = Between(new Date(from ?? 0), new Date(Date.parse(until ?? END_OF_TIME) - 1));
    for (let last = after; ;) {
      const page = await manager.find(LadderResult, {
        select: { finishNumber: true, seats: true },
        where: { game, finishNumber: MoreThan(last), endedAt, voidReason: IsNull() },
        order: { finishNumber: 'ASC' },
        take: PAGE,
      });
      for (const { seats } of page) ratings.add(seats);
      last = page.at(-1)?.finishNumber ?? last;
      if (page.length < PAGE) return last;
    }
  }

  async newestFirst(game: LadderGame, { limit, offset, agentId, matchId }: LadderResultsQuery) {
    const rows = await this.dataSource.manager.find(LadderResult, {
      where: {
        game,
        ...(agentId && { agentIds: ArrayContains([agentId]) }),
        ...(matchId && { matchId: Any(matchId) }),
      },
      order: { finishNumber: 'DESC' },
      skip: offset,
      take: limit + 1,
    });
    return { results: rows.slice(0, limit), hasMore: rows.length > limit };
  }
}
