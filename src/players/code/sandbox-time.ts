import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { PlayPaused } from '#libs/players';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { defineQuota } from '../../platform/limits/quota.js';
import { Quotas } from '../../platform/limits/quotas.js';
import { log } from '../../platform/logging/log.js';
import { type Account, Budgets, endOfPeriod, secondsLeftIn } from '../budgets/budgets.js';
import { sandboxSeconds } from '../metrics.js';

const SANDBOX_TIME = defineQuota({
  code: 'SANDBOX_TIME',
  counts: 'seconds of sandbox time',
  max: 900,
  windowSeconds: 3600,
});

/** A caller that was found to have time left is not checked again for this long. */
const TRUSTED_FOR_MS = 2000;
/** A paused seat looks again this often, in case an admin has raised the quota. */
const LOOK_AGAIN_MS = 5000;

const spentMessage = ({ max }: Account) =>
  `The limit of ${max / 1000} ${SANDBOX_TIME.counts} in an hour is spent.`;

/** Caps how long one caller's code may run, over all matches and workers. */
@Injectable()
export class SandboxTime {
  private readonly callersWithRoom = new LRUCache<string, true>({ max: 10_000, ttl: TRUSTED_FOR_MS });

  constructor(
    private readonly budgets: Budgets,
    private readonly quotas: Quotas,
    private readonly settings: PlatformSettings,
  ) {}

  async requireRoom(caller: string | null): Promise<void> {
    if (!this.isCapped(caller)) return;
    const account = this.accountOf(caller);
    if (!(await this.budgets.isSpent(account))) return;
    const retryAfterSeconds = secondsLeftIn(account);
    throw new Refusal('over-limit', SANDBOX_TIME.code, spentMessage(account), { retryAfterSeconds });
  }

  /** Throws `PlayPaused` once the caller's time is spent. */
  async pauseIfSpent(caller: string | null): Promise<void> {
    if (!this.isCapped(caller) || this.callersWithRoom.has(caller)) return;
    const account = this.accountOf(caller);
    if (await this.budgets.isSpent(account)) {
      const retryAt = new Date(Math.min(account.periodEnd.getTime(), Date.now() + LOOK_AGAIN_MS));
      throw new PlayPaused('sandbox-time', spentMessage(account), retryAt);
    }
    this.callersWithRoom.set(caller, true);
  }

  /** A failure to record the time is not thrown, since that would lose the decisions that were made. */
  async book(caller: string | null, ms: number): Promise<void> {
    sandboxSeconds.inc(ms / 1000);
    if (!this.isCapped(caller) || ms === 0) return;
    try {
      if (!(await this.budgets.add(this.accountOf(caller), Math.ceil(ms))))
        this.callersWithRoom.delete(caller);
    } catch (error) {
      log.warn({ err: error }, 'Sandbox time could not be booked');
    }
  }

  private isCapped(caller: string | null): caller is string {
    return caller !== null && this.settings.limitsApply;
  }

  /** In milliseconds. */
  private accountOf(caller: string): Account {
    const { code: budget, windowSeconds } = SANDBOX_TIME;
    const max = this.quotas.maxOf(SANDBOX_TIME, caller) * 1000;
    return { budget, caller, periodEnd: endOfPeriod(windowSeconds), max };
  }
}
