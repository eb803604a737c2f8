import { Injectable } from '@nestjs/common';
import { PlatformSettings } from '../config/platform-settings.js';
import { Refusal } from '../errors/refusal.js';
import { Quotas } from './quotas.js';
import type { RateLimit } from './rate-limit.js';
import { WindowCounters } from './window-counters.js';

@Injectable()
export class RateLimits {
  /** False under `RATE_LIMITS=off`. */
  readonly apply: boolean;

  constructor(
    private readonly counters: WindowCounters,
    private readonly quotas: Quotas,
    settings: PlatformSettings,
  ) {
    this.apply = settings.limitsApply;
  }

  /** Returns what is left, or throws a 429 that names the limit. A negative weight gives some back. */
  async spend(limit: RateLimit, caller: string, weight = 1): Promise<number> {
    if (!this.apply) return limit.max;
    const { code, windowSeconds } = limit;
    const max = this.quotas.maxOf(limit, caller);
    const usage = await this.counters.add(`${code}:${caller}`, windowSeconds * 1000, max, weight);
    if (!usage.isBlocked) return Math.max(0, Math.floor(max - usage.totalHits));
    throw limitSpent({ ...limit, max }, usage.timeToExpire);
  }
}

export function limitSpent(
  { code, counts, max, windowSeconds }: RateLimit,
  retryAfterSeconds: number,
): Refusal {
  const message = `The limit of ${max} ${counts} in ${windowSeconds} seconds is spent.`;
  return new Refusal('over-limit', code, message, { retryAfterSeconds });
}
