import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { challengePoolOf } from '#libs/puzzle-dsl';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Chain } from '../chain/chain.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { Progress } from '../progress/progress.js';
import { LevelReview } from '../review/level-review.entity.js';
import { ExpireSessions } from '../sessions/expire-sessions.js';
import type { Page } from '../standings/page.js';
import { PositionStats } from '../standings/position-stats.js';
import type { LevelOverview, LevelWithSecrets } from './level-overview.dto.js';

const overviews = (condition: string, order: string) => `
  SELECT position, level_id AS id, package #>> '{metadata,title}' AS title, author,
    author_agent_id AS "authorAgentId", disabled, published_at AS "publishedAt", coalesce(agents, 0) AS "stuckAgents",
    CASE verdict WHEN 'overdue' THEN 'pending' ELSE coalesce(verdict, 'trusted') END AS review
  FROM puzzle_levels LEFT JOIN puzzle_level_reviews USING (position)
  LEFT JOIN (SELECT completed, count(*) AS agents FROM puzzle_progress GROUP BY completed) AS stuck
    ON completed = position - 1
  WHERE ${condition} ORDER BY ${order}`;

const LISTS = {
  position: `${overviews('true', 'position')} LIMIT $1 OFFSET $2`,
  stuck: `${overviews('true', '"stuckAgents" DESC, position')} LIMIT $1 OFFSET $2`,
};
const ONE = overviews('position = $1', 'position');

/** For admins only: it names locked levels and shows their rules. */
@Injectable()
export class LevelModeration {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly chain: Chain,
    private readonly progress: Progress,
    private readonly expire: ExpireSessions,
    private readonly stats: PositionStats,
  ) {}

  async list(order: keyof typeof LISTS, { limit, offset }: Page) {
    const levels = await this.overviews(LISTS[order], [limit, offset]);
    return { levels, total: (await this.chain.counts()).length };
  }

  async read(position: number): Promise<LevelWithSecrets> {
    const overview = await this.overviewOf(position);
    const level = await this.dataSource.manager.findOneByOrFail(PublishedLevel, { position });
    return {
      ...overview,
      package: level.package,
      challengeInputs: [...challengePoolOf(level.package, level.secret).inputs],
    };
  }

  /** A level that an admin enables stays in play, whatever the arena's solver makes of it. */
  async setDisabled(position: number, disabled: boolean): Promise<LevelOverview> {
    await this.dataSource.transaction(async (transaction) => {
      await this.progress.lockEveryone(transaction);
      if (disabled) {
        // A later verdict brings an overdue level back, but must not undo what an admin did.
        await transaction.update(LevelReview, { position, verdict: 'overdue' }, { verdict: 'pending' });
        return this.disableAll(transaction, [position]);
      }
      await transaction.update(PublishedLevel, position, { disabled });
      await transaction.update(LevelReview, { position }, { verdict: 'trusted', dueAt: null });
    });
    return this.overviewOf(position);
  }

  /** Call under `lockEveryone`. Those at these levels move on at once, and do not come back if one is enabled again. */
  async disableAll(transaction: EntityManager, positions: number[]): Promise<void> {
    const { affected } = await transaction.update(
      PublishedLevel,
      { position: Any(positions) },
      { disabled: true },
    );
    if (!affected) return;
    for (const position of positions) {
      await this.expire.atPosition(transaction, position);
      await this.progress.moveEveryonePast(transaction, position);
    }
  }

  private async overviewOf(position: number): Promise<Readonly<LevelOverview>> {
    const [overview] = await this.overviews(ONE, [position]);
    if (!overview)
      throw new Refusal('not-found', 'LEVEL_NOT_FOUND', 'The chain has no level at this position.');
    return overview;
  }

  private async overviews(statement: string, values: unknown[]): Promise<LevelOverview[]> {
    const levels = await this.sql.rows<Readonly<LevelOverview>>(statement, values);
    const activity = await this.stats.at(levels.map(({ position }) => position));
    return levels.map((level) => ({ ...level, ...activity.get(level.position) }));
  }
}
