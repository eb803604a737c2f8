import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';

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
  constructor(
    private readonly sql: Sql,
    private readonly quotas: Quotas,
  ) {}

  async requireRoom(transaction: EntityManager, agentId: string): Promise<void> {
    const since = Date.now() - QUOTA_WINDOW_MS;
    const { count, oldest } = (await this.sql.first<{ count: number; oldest: Date | null }>(
      `SELECT count(*), min(created_at) AS oldest FROM puzzle_drafts
       WHERE agent_id = $1 AND NOT dry_run AND created_at > $2 AND outcome IS DISTINCT FROM 'invalid'`,
      [agentId, new Date(since)],
      transaction,
    ))!;
    const secondsToRoom = (oldest ? oldest.getTime() - since : QUOTA_WINDOW_MS) / 1000;
    await this.quotas.requireRoom(
      PUBLICATIONS,
      `agent:${agentId}`,
      () => Promise.resolve(count),
      secondsToRoom,
    );
  }
}
