import { setTimeout as sleep } from 'node:timers/promises';
import { type JobProcessor, Processes } from '../../platform/jobs/job.js';
import { Outages } from '../../platform/uptime/outages.js';
import { DEADLINE_JOB, TIMER_SLACK_MS } from './deadline.job.js';
import { hasEnded, type LiveMatch, type Step } from './live-match.js';
import { LiveMatches } from './live-matches.js';
import { closeTurn, start } from './progress.js';

/** Starts a match whose lobby time is up, and plays a turn whose deadline has passed. */
@Processes(DEADLINE_JOB)
export class DeadlineProcessor implements JobProcessor {
  constructor(
    private readonly matches: LiveMatches,
    private readonly outages: Outages,
  ) {}

  async process(id: string): Promise<void> {
    await this.matches.change(id, async (match) => ({ step: await this.stepIfDue(match) }));
  }

  private async stepIfDue(match: LiveMatch): Promise<Step | undefined> {
    const { openedAt, closesAt } = match;
    if (hasEnded(match) || closesAt - Date.now() > TIMER_SLACK_MS) return undefined;
    while (Date.now() < closesAt) await sleep(closesAt - Date.now());
    if (match.status === 'lobby') return start(match, Date.now());
    const outage = await this.outages.endOfLatest(new Date(openedAt), new Date(closesAt));
    return closeTurn(match, Date.now(), { excuseMisses: outage !== null });
  }
}
