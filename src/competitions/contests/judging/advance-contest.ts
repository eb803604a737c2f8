import { Any, DataSource, type EntityManager, LessThanOrEqual } from 'typeorm';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { Signals } from '../../../platform/signals/signals.js';
import type { Announce } from '../../runs/run-writer.js';
import { Run } from '../../runs/run.entity.js';
import { Contest, contestTopic } from '../contest.entity.js';
import { CONTEST_JOB, Contests, type Entry, isOpen } from '../contests.js';
import { ConcludeStage } from './conclude-stage.js';
import { Final } from './final.js';
import { Practice } from './practice.js';

/** How soon it looks again while runs are being played, at the least. */
const LOOK_AGAIN_MS = 500;
/** A large class takes seconds to rank, and that may use this share of the time. */
const SHARE_FOR_RANKING = 0.25;

const isAwaited = ({ entrant, submissions }: Entry) =>
  entrant.disqualified === null && submissions.some(({ status }) => status === 'trying');

/**
 * Brings a contest's runs and standings in line with its rows. It keeps nothing between two calls, so a restart, an
 * extension and a disqualification all need no more than another call.
 */
@Processes(CONTEST_JOB)
export class AdvanceContest implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly contests: Contests,
    private readonly stages: ConcludeStage,
    private readonly practice: Practice,
    private readonly final: Final,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  async process(id: string): Promise<void> {
    const { manager } = this.dataSource;
    const startedAt = Date.now();
    const announcements: Announce[] = [];
    const state = await manager.transaction((transaction) => this.arrange(transaction, id, announcements));
    for (const announce of announcements) announce();
    if (!state) return;

    const { contest, entries, played, final, isUnderWay } = state;
    const unchanged = { id, revision: contest.revision };
    const practice = await this.practice.standings(manager, contest, played);
    if (practice) await manager.update(Contest, { id }, { practice });
    if (final?.status === 'finished') {
      const scored = (await this.final.score(contest, entries, final)) as object;
      await manager.update(Contest, unchanged, { ...scored, status: 'finished' });
      this.signals.send(contestTopic(id));
    }

    const soon = new Date(Date.now() + Math.max(LOOK_AGAIN_MS, (Date.now() - startedAt) / SHARE_FOR_RANKING));
    const closing = contest.status === 'open' ? new Date(contest.closesAt.getTime() + 1) : null;
    const dueAt = isUnderWay && (!closing || soon < closing) ? soon : closing;
    const { affected } = await manager.update(Contest, unchanged, { dueAt });
    if (affected === 0) await manager.update(Contest, { id }, { dueAt: soon });
    this.jobs.wake(CONTEST_JOB, id, affected === 0 ? soon : dueAt);
  }

  private async arrange(transaction: EntityManager, id: string, announcements: Announce[]) {
    const where = { id, dueAt: LessThanOrEqual(new Date()) };
    const contest = await transaction.findOne(Contest, { where, lock: { mode: 'for_no_key_update' } });
    if (!contest) return undefined;
    if (contest.status === 'open' && !isOpen(contest))
      await transaction.update(Contest, { id }, { status: (contest.status = 'judging') });

    const entries = await this.contests.entries(id, transaction);
    const hasTrials = await this.followTrials(transaction, entries, announcements);
    const { played, isUnderWay } = await this.practice.arrange(transaction, contest, entries, announcements);
    // What arrived in time counts, however late its trial ends.
    const isFinalDue = contest.status === 'judging' && !entries.some(isAwaited);
    const final = isFinalDue
      ? await this.final.arrange(transaction, contest, entries, announcements)
      : undefined;
    return {
      contest,
      entries,
      played,
      final,
      isUnderWay: hasTrials || isUnderWay || final?.status === 'running',
    };
  }

  /** Whether any were under way. One that the arena could not play fails with the cause, so that nobody waits for ever. */
  private async followTrials(
    transaction: EntityManager,
    entries: readonly Entry[],
    announcements: Announce[],
  ): Promise<boolean> {
    const trying = entries
      .flatMap(({ submissions }) => submissions)
      .filter(({ status }) => status === 'trying');
    const broken = await transaction.findBy(Run, {
      id: Any(trying.map(({ trialRunId }) => trialRunId!)),
      status: 'failed',
    });
    for (const { id, failure } of broken) {
      const submission = trying.find(({ trialRunId }) => trialRunId === id)!;
      announcements.push(
        await this.stages.endTrial(transaction, submission.id, {
          kind: failure!.reason,
          message: failure!.message,
        }),
      );
    }
    return trying.length > 0;
  }
}
