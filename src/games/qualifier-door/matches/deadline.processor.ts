import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource, LessThan } from 'typeorm';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { Outages } from '../../../platform/uptime/outages.js';
import { abortStep } from './abort-match.js';
import { DEADLINE_JOB, TIMER_SLACK_MS } from './deadline.job.js';
import { hasEnded, type LiveMatch, type Step } from './live-match.js';
import { LiveMatches } from './live-matches.js';
import { QualifierMatch } from './match.entity.js';
import { closeTurn, start } from './progress.js';

/** Starts a match whose lobby time is up, and plays a turn whose deadline has passed. */
@Processes(DEADLINE_JOB)
export class DeadlineProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly matches: LiveMatches,
    private readonly outages: Outages,
  ) {}

  async process(id: string): Promise<void> {
    const match = await this.matches.read(id);
    if (!match || hasEnded(match)) return;
    if (match.closesAt - Date.now() > TIMER_SLACK_MS) return this.lookAgainAt(id, new Date(match.closesAt));
    while (Date.now() < match.closesAt) await sleep(match.closesAt - Date.now());
    await this.matches.change(id, 'clock', async (latest) => ({ step: await this.stepIfDue(latest) }));
  }

  private async stepIfDue(match: LiveMatch): Promise<Step | undefined> {
    const { openedAt, closesAt } = match;
    if (hasEnded(match) || Date.now() < closesAt) return undefined;
    if (match.episodeSeats) return abortStep(match);
    if (match.status === 'lobby') return start(match, Date.now());
    const outage = await this.outages.endOfLatest(new Date(openedAt), new Date(closesAt));
    return closeTurn(match, Date.now(), { excuseMisses: outage !== null });
  }

  private async lookAgainAt(id: string, dueAt: Date): Promise<void> {
    const { affected } = await this.dataSource.manager.update(
      QualifierMatch,
      { id, dueAt: LessThan(dueAt) },
      { dueAt },
    );
    if (affected) this.jobs.wake(DEADLINE_JOB, id, dueAt);
  }
}
