import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import { Draft } from './draft.entity.js';

export const QUOTA_WINDOW_MS = 86_400_000;

const PUBLICATIONS = defineQuota({
  code: 'PUBLISHING_QUOTA_REACHED',
  counts: 'levels published or refused as duplicates in 24 hours',
  max: 20,
});

/**
 * An author's own levels count as its progress, and a refused duplicate confirms a guess at someone's rule, so both
 * are rationed. They are counted in the database, where a restart does not refill the quota.
 */
@Injectable()
export class PublishingQuota {
  constructor(private readonly quotas: Quotas) {}

  async requireRoom(transaction: EntityManager, agentId: string): Promise<void> {
    const since = Date.now() - QUOTA_WINDOW_MS;
    const { count, oldest } = (await transaction
      .createQueryBuilder(Draft, 'draft')
      .select('count(*)', 'count')
      .addSelect('min(draft.createdAt)', 'oldest')
      .where({ agentId, createdAt: MoreThan(new Date(since)) })
      .andWhere(`NOT draft.dryRun AND draft.outcome IS DISTINCT FROM 'invalid'`)
      .getRawOne<{ count: number; oldest: Date | null }>())!;
    const secondsToRoom = (oldest ? oldest.getTime() - since : QUOTA_WINDOW_MS) / 1000;
    await this.quotas.requireRoom(
      PUBLICATIONS,
      `agent:${agentId}`,
      () => Promise.resolve(count),
      secondsToRoom,
    );
  }
}
