import { DataSource } from 'typeorm';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { PuzzleSettings } from '../puzzle-settings.js';
import { DoubtfulLevels } from './doubtful-levels.js';
import { LevelReview, REVIEW_LEVEL } from './level-review.entity.js';
import type review from './review.task.js';

const REVIEW = new URL('./review.task.js', import.meta.url);

/**
 * Has the arena's own solver play each level that an agent publishes. No agent's solve could stand in for that,
 * since an author can hand its rule to a second key.
 */
@Processes(REVIEW_LEVEL)
export class ReviewLevelProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly threads: ComputeThreads,
    private readonly doubtful: DoubtfulLevels,
    private readonly settings: PuzzleSettings,
  ) {}

  async process(id: string): Promise<void> {
    const { manager } = this.dataSource;
    const due = await manager.findOneBy(LevelReview, { id });
    if (!due?.dueAt) return;
    if (due.verdict === 'pending') {
      await manager.update(LevelReview, { id, verdict: 'pending' }, await this.judge(due.position));
    } else if (due.dueAt <= new Date()) {
      await this.doubtful.disable(due.position, due.position);
    }
  }

  private async judge(position: number): Promise<Pick<LevelReview, 'verdict' | 'dueAt'>> {
    if (this.settings.publishing === 'trusted') return { verdict: 'trusted', dueAt: null };
    const stored = await this.dataSource.manager.findOneByOrFail(PublishedLevel, { position });
    if (
      await this.threads.runInTurn<typeof review>({ caller: 'level reviews' }, REVIEW, {
        level: stored.package,
        secret: stored.secret,
      })
    ) {
      return { verdict: 'solvable', dueAt: null };
    }
    const endOfGrace = stored.publishedAt.getTime() + this.settings.graceSeconds * 1000;
    return { verdict: 'doubtful', dueAt: new Date(Math.max(Date.now(), endOfGrace)) };
  }
}
