import { Injectable } from '@nestjs/common';
import { Outages } from '../../../platform/uptime/outages.js';
import type { Match } from '../match/match.js';

export const isOverdue = (match: Match, now: number) => !match.state.end && match.deadline <= now;

@Injectable()
export class SeatClock {
  constructor(private readonly outages: Outages) {}

  /** Enforces an overdue deadline and returns true, unless the arena was down: then the clock starts again. */
  async enforce(match: Match, now: number): Promise<boolean> {
    const outageEnd = await this.outages.endOfLatest(new Date(match.state.clockFrom), new Date(now));
    if (outageEnd) match.restartClock(outageEnd.getTime());
    if (!isOverdue(match, now)) return false;
    match.expire();
    return true;
  }
}
