import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { PlatformSettings } from '../config/platform-settings.js';
import { Refusal } from '../errors/refusal.js';
import { repeat } from '../jobs/repeat.js';
import { QuotaOverride } from './quota-override.entity.js';
import type { Quota } from './quota.js';

/** In place of a caller: the override holds for all who have none of their own. */
export const EVERYONE = '*';

const RELOAD_MS = 2000;

/** Each quota's size for a caller. Admins' overrides are few, so every process keeps them all in memory. */
@Injectable()
export class Quotas implements OnModuleInit, OnModuleDestroy {
  private overridden = new Map<string, number>();
  private stopReloading: (() => Promise<void>) | undefined;

  constructor(
    @InjectRepository(QuotaOverride) private readonly stored: Repository<QuotaOverride>,
    private readonly settings: PlatformSettings,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.reload();
    this.stopReloading = repeat('Quotas', RELOAD_MS, () => this.reload());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stopReloading?.();
  }

  maxOf({ code, max }: Quota, caller: string): number {
    return this.overridden.get(`${code} ${caller}`) ?? this.overridden.get(`${code} ${EVERYONE}`) ?? max;
  }

  /** For a quota on things in use at once: throws a 429 unless the caller has room for one more. */
  async requireRoom(quota: Quota, caller: string, countInUse: () => Promise<number>, retryAfterSeconds = 10) {
    if (!this.settings.limitsApply) return;
    const max = this.maxOf(quota, caller);
    if ((await countInUse()) < max) return;
    throw new Refusal('over-limit', quota.code, `The limit of ${max} ${quota.counts} is reached.`, {
      retryAfterSeconds,
    });
  }

  overrides(): Promise<QuotaOverride[]> {
    return this.stored.find({ order: { code: 'ASC', caller: 'ASC' } });
  }

  /** A `max` of null takes the override away. Other processes follow within seconds. */
  async override(code: string, caller: string, max: number | null): Promise<void> {
    if (max === null) await this.stored.delete({ code, caller });
    else await this.stored.upsert({ code, caller, max }, ['code', 'caller']);
    await this.reload();
  }

  private async reload(): Promise<void> {
    this.overridden = new Map(
      (await this.overrides()).map(({ code, caller, max }) => [`${code} ${caller}`, max]),
    );
  }
}
