import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { type ContestTerms, DEFAULT_CLOCK } from '#libs/contest';
import { newSecretSeed } from '#libs/seeded-random';
import { Contest } from '../../competitions/contests/contest.entity.js';
import { Contests } from '../../competitions/contests/contests.js';
import { setPublicName } from '../../competitions/contests/entering/public-name.js';
import { deadlineFor, Entrant } from '../../competitions/contests/entrant.entity.js';
import { Submission } from '../../competitions/contests/submission.entity.js';
import { notFinished } from '../../competitions/contests/watching/read-contest.js';
import { Run } from '../../competitions/runs/run.entity.js';
import { Refusal } from '../../platform/errors/refusal.js';
import type {
  ChangeContestRequest,
  ChangeEntrantRequest,
  ContestSettings,
  CreateContestRequest,
} from './admin-contests.dto.js';
import { invalidContest, requirePlayable } from './require-playable.js';

/** What an organiser decides. */
@Injectable()
export class OrganiseContest {
  constructor(
    private readonly dataSource: DataSource,
    private readonly contests: Contests,
  ) {}

  /** Returns its id. */
  async create({ title, games, deadline: time, ...settings }: CreateContestRequest): Promise<string> {
    const usual = { games: [...new Set(games)], marks: [], format: null, size: null, clock: DEFAULT_CLOCK };
    const terms = withSettings(usual, settings);
    requirePlayable(terms, 0);
    const [id, now, deadline] = [randomUUID(), new Date(), timeToCome(time, 'deadline')];
    await this.dataSource.manager.insert(Contest, {
      ...{ id, title, terms, deadline, closesAt: deadline, seed: newSecretSeed(), status: 'open' },
      ...{ listColumns: [], markRuns: {}, practice: [], revision: 0, dueAt: now, createdAt: now },
    });
    return id;
  }

  change(id: string, { title, deadline: time, ...settings }: ChangeContestRequest): Promise<void> {
    return this.contests.change(id, async (transaction, contest) => {
      if (title !== undefined) await transaction.update(Contest, { id }, { title });
      const terms = withSettings(contest.terms, settings);
      const keepsDeadline = time === undefined || Date.parse(time) === contest.deadline.getTime();
      if (keepsDeadline && JSON.stringify(terms) === JSON.stringify(contest.terms)) return;
      requireUnpublished(contest);
      requirePlayable(terms, await transaction.countBy(Entrant, { contestId: id }));
      const deadline = keepsDeadline ? contest.deadline : timeToCome(time, 'deadline');
      await transaction.update(Contest, { id }, { terms, deadline });
      await this.judgeAgain(transaction, { ...contest, deadline });
    });
  }

  /** If the final has been played, it waits for the new standings. */
  async changeEntrant(
    id: string,
    entrantId: string,
    { extension, disqualified, publicName }: ChangeEntrantRequest,
  ): Promise<void> {
    const wasFinished = await this.contests.change(id, async (transaction, contest) => {
      const entrant = await this.contests.entrant(id, entrantId, transaction);
      if (extension !== undefined) {
        requireUnpublished(contest);
        const until = extension === null ? null : timeToCome(extension, 'extension');
        if (until && until <= contest.deadline)
          throw invalidContest(
            `An extension must be later than the deadline, which is ${contest.deadline.toISOString()}.`,
          );
        await transaction.update(Entrant, { id: entrantId }, { extension: until });
      }
      if (disqualified !== undefined) await transaction.update(Entrant, { id: entrantId }, { disqualified });
      if (publicName !== undefined) await setPublicName(transaction, entrant, publicName);
      await this.judgeAgain(transaction, contest);
      return contest.status === 'finished';
    });
    if (wasFinished) await this.contests.whenScored(id);
  }

  publish(id: string): Promise<void> {
    return this.contests.change(id, async (transaction, { status, publishedAt }) => {
      if (publishedAt) return;
      if (status !== 'finished') throw notFinished();
      await transaction.update(Contest, { id }, { publishedAt: new Date() });
    });
  }

  retryFinal(id: string): Promise<void> {
    return this.contests.change(id, async (transaction, { finalRunId }) => {
      const deleted =
        finalRunId && (await transaction.delete(Run, { id: finalRunId, status: 'failed' })).affected;
      if (!deleted)
        throw new Refusal(
          'conflict',
          'FINAL_NOT_FAILED',
          'Only a final that the arena failed to play can be started again.',
        );
    });
  }

  /** With its list, its submissions and its episodes. */
  remove(id: string): Promise<void> {
    return this.contests.change(id, async (transaction, { markRuns, finalRunId }) => {
      const select = { id: true, trialRunId: true, practiceRunId: true };
      const submissions = await transaction.find(Submission, { select, where: { contestId: id } });
      const runIds = [
        finalRunId,
        ...Object.values(markRuns),
        ...submissions.flatMap((each) => [each.trialRunId, each.practiceRunId]),
      ];
      await transaction.delete(Run, { id: Any(runIds.filter((runId) => runId !== null)) });
      await transaction.delete(Contest, { id });
    });
  }

  /** The final waits for the last extension of anyone who still counts. Once it is published, nothing opens it again. */
  private async judgeAgain(transaction: EntityManager, contest: Contest): Promise<void> {
    const entrants = await transaction.findBy(Entrant, { contestId: contest.id });
    const deadlines = entrants
      .filter(({ disqualified }) => disqualified === null)
      .map((entrant) => deadlineFor(entrant, contest).getTime());
    const closesAt = contest.publishedAt
      ? contest.closesAt
      : new Date(Math.max(contest.deadline.getTime(), ...deadlines));
    await this.contests.judgeAgain(transaction, { ...contest, closesAt });
  }
}

function withSettings(terms: ContestTerms, settings: ContestSettings): ContestTerms {
  const { marks = terms.marks, format = terms.format, size = terms.size, clock = terms.clock } = settings;
  return {
    games: terms.games,
    marks: [...new Set(marks)],
    format,
    size,
    clock: { startMs: clock.startMs, incrementMs: clock.incrementMs },
  };
}

function timeToCome(time: string, field: string): Date {
  const moment = new Date(time);
  if (moment <= new Date())
    throw invalidContest(`The ${field} must be in the future, and ${moment.toISOString()} has passed.`);
  return moment;
}

function requireUnpublished({ publishedAt }: Contest): void {
  if (publishedAt)
    throw new Refusal(
      'conflict',
      'ALREADY_PUBLISHED',
      "The results and the final's seed are public, so the deadlines and settings are fixed.",
    );
}
