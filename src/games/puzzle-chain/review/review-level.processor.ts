import { DataSource } from 'typeorm';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { Progress } from '../progress/progress.js';
import { PuzzleSettings } from '../puzzle-settings.js';
import { DoubtfulLevels } from './doubtful-levels.js';
import { LevelReview, REVIEW_LEVEL } from './level-review.entity.js';
import type review from './review.task.js';

const REVIEW = new URL('./review.task.js', import.meta.url);

const LONGEST_PAUSE_MS = 86_400_000;

type Ruling = Pick<LevelReview, 'verdict' | 'dueAt'>;

/**
 * Has the arena's own solver play each level that an agent publishes. No agent's solve could stand in for that,
 * since an author can hand its rule to a second key.
 */
@Processes(REVIEW_LEVEL)
export class ReviewLevelProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly threads: ComputeThreads,
    private readonly progress: Progress,
    private readonly doubtful: DoubtfulLevels,
    private readonly settings: PuzzleSettings,
  ) {}

  async process(id: string): Promise<void> {
    const { manager } = this.dataSource;
    const due = await manager.findOneBy(LevelReview, { id });
    if (!due?.dueAt) return;
    if (due.verdict === 'doubtful') return this.doubtful.disableThosePastGrace();

    const level = await manager.findOneByOrFail(PublishedLevel, { position: due.position });
    const ruling = await this.judge(level);
    await (ruling ? this.record(due, ruling) : this.putOff(due, level));
  }

  private async judge({ package: level, secret, publishedAt }: PublishedLevel): Promise<Ruling | undefined> {
    if (this.settings.publishing === 'trusted') return { verdict: 'trusted', dueAt: null };
    const passes = await this.threads.runInTurn<typeof review>({ caller: 'level reviews' }, REVIEW, {
      level,
      secret,
    });
    if (passes === undefined) return undefined;
    if (passes) return { verdict: 'solvable', dueAt: null };
    const endOfGrace = publishedAt.getTime() + this.settings.graceSeconds * 1000;
    return { verdict: 'doubtful', dueAt: new Date(Math.max(Date.now(), endOfGrace)) };
  }

  /** An overdue level that passes comes back into play. */
  private async record({ id, position }: LevelReview, ruling: Ruling): Promise<void> {
    const inTime = await this.dataSource.manager.update(LevelReview, { id, verdict: 'pending' }, ruling);
    if (inTime.affected) return;
    await this.dataSource.transaction(async (transaction) => {
      await this.progress.lockEveryone(transaction);
      const late = await transaction.update(LevelReview, { id, verdict: 'overdue' }, ruling);
      if (late.affected && ruling.verdict !== 'doubtful') {
        await transaction.update(PublishedLevel, position, { disabled: false });
      }
    });
  }

  /**
   * A level that is in play stays due, so the sweep queues it again. A disabled one waits as long as its own age, so
   * the pauses double.
   */
  private async putOff(
    { id, verdict }: LevelReview,
    { disabled, publishedAt }: PublishedLevel,
  ): Promise<void> {
    if (!disabled) return;
    const pause = Math.min(Date.now() - publishedAt.getTime(), LONGEST_PAUSE_MS);
    await this.dataSource.manager.update(
      LevelReview,
      { id, verdict },
      { dueAt: new Date(Date.now() + pause) },
    );
  }
}
