import { Injectable } from '@nestjs/common';
import { Any, Between, DataSource, type FindOptionsWhere, IsNull, LessThanOrEqual, Not } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { log } from '../../../platform/logging/log.js';
import { LevelModeration } from '../moderation/level-moderation.js';
import { Progress } from '../progress/progress.js';
import { LevelReview } from './level-review.entity.js';

/** One less than the tries that the typed client and the starters give a level. */
const SESSIONS_BEFORE_GIVING_WAY = 2;

/**
 * Finds the agent's level if it is doubtful and the agent has used enough sessions on it, and the last of the doubtful
 * levels that directly follow it.
 */
const IN_THE_WAY = `
  SELECT position AS first, coalesce(
    (SELECT later.position - 1 FROM puzzle_levels AS later LEFT JOIN puzzle_level_reviews AS its USING (position)
     WHERE later.position > review.position AND NOT disabled AND its.verdict IS DISTINCT FROM 'doubtful'
     ORDER BY later.position LIMIT 1),
    (SELECT length FROM puzzle_chain)) AS last
  FROM puzzle_progress JOIN puzzle_level_reviews AS review ON position = completed + 1
  WHERE agent_id = $1 AND verdict = 'doubtful' AND ${SESSIONS_BEFORE_GIVING_WAY} <= (
    SELECT count(*) FROM puzzle_sessions WHERE agent_id = $1 AND position = review.position)`;

/**
 * Takes out of play the levels that the arena's solver could not work out. Disabling moves everyone who has got that
 * far, so it leaves the author no lead, and it gives nothing to an agent that has not solved the levels before.
 */
@Injectable()
export class DoubtfulLevels {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly progress: Progress,
    private readonly moderation: LevelModeration,
  ) {}

  /**
   * Consecutive doubtful levels are disabled together, so that publishing more of them does not block agents for
   * longer.
   */
  async makeWayFor(agentId: string): Promise<void> {
    const wall = await this.sql.first<{ first: number; last: number }>(IN_THE_WAY, [agentId]);
    if (wall) await this.disable({ position: Between(wall.first, wall.last), dueAt: Not(IsNull()) });
  }

  disableThosePastGrace(): Promise<void> {
    return this.disable({ dueAt: LessThanOrEqual(new Date()) });
  }

  private async disable(which: FindOptionsWhere<LevelReview>): Promise<void> {
    const where = { ...which, verdict: 'doubtful' } as const;
    if (!(await this.dataSource.manager.existsBy(LevelReview, where))) return;
    const positions = await this.dataSource.transaction(async (transaction) => {
      await this.progress.lockEveryone(transaction);
      const reviews = await transaction.find(LevelReview, { where, order: { position: 'ASC' } });
      const found = reviews.map(({ position }) => position);
      await transaction.update(LevelReview, { position: Any(found) }, { dueAt: null });
      await this.moderation.disableAll(transaction, found);
      return found;
    });
    if (positions.length > 0) log.info({ positions }, 'disabled levels that the solver could not work out');
  }
}
