import { DataSource } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Chore } from '../../../platform/jobs/chore.js';
import { log } from '../../../platform/logging/log.js';
import { LevelModeration } from '../moderation/level-moderation.js';
import { Progress } from '../progress/progress.js';
import { PuzzleSettings } from '../puzzle-settings.js';
import { DoubtfulLevels } from './doubtful-levels.js';

/** However short the grace period is, a level gets time for the review that is under way and then for its own. */
const LEAST_SECONDS_FOR_REVIEW = 120;

/** A pending review's due time is the time at which it was requested. */
const LATE = `verdict = 'pending' AND due_at <= $1
  AND NOT (SELECT disabled FROM puzzle_levels WHERE position = review.position)`;
const ANY_LATE = `SELECT position FROM puzzle_level_reviews AS review WHERE ${LATE} LIMIT 1`;
const MARK_OVERDUE = `
  WITH marked AS (UPDATE puzzle_level_reviews AS review SET verdict = 'overdue' WHERE ${LATE} RETURNING position)
  SELECT position FROM marked ORDER BY position`;

/**
 * Disables the levels that have not passed review by the end of their grace. Anyone can make the queue of reviews
 * long, so this does not wait in it.
 */
@Chore({ everySeconds: 1 })
export class EndGraceChore {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly progress: Progress,
    private readonly moderation: LevelModeration,
    private readonly doubtful: DoubtfulLevels,
    private readonly settings: PuzzleSettings,
  ) {}

  async run(): Promise<void> {
    await this.doubtful.disableThosePastGrace();
    if (this.settings.publishing !== 'trusted') await this.disableUnreviewed();
  }

  private async disableUnreviewed(): Promise<void> {
    const seconds = Math.max(this.settings.graceSeconds, LEAST_SECONDS_FOR_REVIEW);
    const askedBy = new Date(Date.now() - seconds * 1000);
    if (!(await this.sql.first(ANY_LATE, [askedBy]))) return;
    const positions = await this.dataSource.transaction(async (transaction) => {
      await this.progress.lockEveryone(transaction);
      const marked = await this.sql.rows<{ position: number }>(MARK_OVERDUE, [askedBy], transaction);
      const found = marked.map(({ position }) => position);
      await this.moderation.disableAll(transaction, found);
      return found;
    });
    if (positions.length > 0) log.info({ positions }, 'disabled levels until they are reviewed');
  }
}
