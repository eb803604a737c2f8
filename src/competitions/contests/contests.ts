import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';
import { defineJob } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { Signals } from '../../platform/signals/signals.js';
import { Contest, contestTopic } from './contest.entity.js';
import { Entrant } from './entrant.entity.js';
import { Submission } from './submission.entity.js';

export const CONTEST_JOB = defineJob({
  queue: 'contests',
  table: 'contests',
  dueColumn: 'due_at',
  concurrency: 4,
});

const WAIT_FOR_SCORING_SECONDS = 20;

/** An entrant with what it has sent in. */
export interface Entry {
  readonly entrant: Entrant;
  /** Newest first. */
  readonly submissions: readonly Submission[];
  /** The last that passed its trial, which is the one that plays. */
  readonly pinned: Submission | undefined;
}

export const isOpen = ({ closesAt }: Contest): boolean => Date.now() <= closesAt.getTime();

/** Reads contests, and lets one change at a time be made to each. */
@Injectable()
export class Contests {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  async find(id: string, { manager = this.dataSource.manager, locking = false } = {}): Promise<Contest> {
    const lock = locking ? ({ mode: 'for_no_key_update' } as const) : undefined;
    const contest = isUuid(id) && (await manager.findOne(Contest, { where: { id }, lock }));
    if (!contest) throw new Refusal('not-found', 'CONTEST_NOT_FOUND', 'There is no contest with this id.');
    return contest;
  }

  async entrant(contestId: string, id: string, manager = this.dataSource.manager): Promise<Entrant> {
    const entrant = isUuid(contestId) && isUuid(id) && (await manager.findOneBy(Entrant, { contestId, id }));
    if (!entrant)
      throw new Refusal('not-found', 'ENTRANT_NOT_FOUND', 'This contest has no entrant with this id.');
    return entrant;
  }

  /** In the order of the list. */
  async entries(contestId: string, manager = this.dataSource.manager): Promise<Entry[]> {
    const entrants = await manager.find(Entrant, { where: { contestId }, order: { position: 'ASC' } });
    const byEntrant = new Map(entrants.map(({ id }): [string, Submission[]] => [id, []]));
    for (const submission of await this.submissions({ contestId }, manager))
      byEntrant.get(submission.entrantId)?.push(submission);
    return entrants.map((entrant) => entryOf(entrant, byEntrant.get(entrant.id)!));
  }

  async entry(entrant: Entrant): Promise<Entry> {
    return entryOf(entrant, await this.submissions({ entrantId: entrant.id }, this.dataSource.manager));
  }

  /** Does the work with the contest locked, and then has a worker bring practice and the final in line. */
  async change<Result>(
    id: string,
    work: (transaction: EntityManager, contest: Contest) => Promise<Result>,
  ): Promise<Result> {
    const { result, woken } = await this.dataSource.transaction(async (transaction) => {
      const contest = await this.find(id, { manager: transaction, locking: true });
      const now = new Date();
      // A due time that has come stays, since a job is known by it: a rush of changes then makes one job.
      const dueAt = contest.dueAt && contest.dueAt < now ? contest.dueAt : now;
      await transaction.update(Contest, { id }, { revision: contest.revision + 1, dueAt });
      return { result: await work(transaction, contest), woken: { id: contest.id, dueAt } };
    });
    this.jobs.wake(CONTEST_JOB, woken.id, woken.dueAt);
    return result;
  }

  /** Within `change`, for whatever may alter the final standings. The stored episodes are used again where they can be. */
  async judgeAgain(transaction: EntityManager, { id, closesAt }: Contest): Promise<void> {
    const status = Date.now() <= closesAt.getTime() ? 'open' : 'judging';
    await transaction.update(Contest, { id }, { status, closesAt, placings: null, results: null });
  }

  /** Waits a while for standings that only have to be worked out again. */
  whenScored(id: string): Promise<Contest> {
    return this.signals.waitFor({
      topic: contestTopic(id.toLowerCase()),
      seconds: WAIT_FOR_SCORING_SECONDS,
      read: () => this.find(id),
      isReady: ({ status }) => status !== 'judging',
    });
  }

  private submissions(
    where: { contestId: string } | { entrantId: string },
    manager: EntityManager,
  ): Promise<Submission[]> {
    const select = {
      ...{ id: true, contestId: true, entrantId: true, number: true, language: true, sha256: true },
      ...{ receivedAt: true, status: true, trialRunId: true, practiceRunId: true },
    };
    return manager.find(Submission, { select, where, order: { receivedAt: 'DESC', number: 'DESC' } });
  }
}

const entryOf = (entrant: Entrant, submissions: readonly Submission[]): Entry => ({
  entrant,
  submissions,
  pinned: submissions.find(({ status }) => status === 'passed'),
});
