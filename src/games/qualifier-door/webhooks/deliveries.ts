import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import type { PageQuery } from '../../../platform/http/paging.js';
import { defineJob } from '../../../platform/jobs/job.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { type AgentSeat, type LiveMatch, turnOf } from '../matches/live-match.js';
import { QualifierDelivery } from './delivery.entity.js';
import type { WebhookDelivery, WebhookDeliveryPage } from './webhooks.dto.js';

/** A job starts the calls that are due and waits for none, so a slow receiver takes no place in the queue. */
export const DELIVERY_JOB = defineJob({
  queue: 'qualifier-webhooks',
  table: 'qualifier_deliveries',
  dueColumn: 'due_at',
  concurrency: 1,
  inBatches: true,
});

@Injectable()
export class Deliveries {
  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
  ) {}

  /** Stores a push of the open turn for each agent. Gives the function that wakes workers after the commit. */
  async add(transaction: EntityManager, match: LiveMatch, entrants: AgentSeat[]): Promise<() => void> {
    const now = new Date();
    const deliveries = entrants.map(({ agentId, contestant }) => ({
      id: randomUUID(),
      agentId,
      matchId: match.id,
      contestant,
      turn: turnOf(match),
      status: 'pending' as const,
      attempts: [],
      createdAt: now,
      dueAt: now,
    }));
    await transaction.insert(QualifierDelivery, deliveries);
    return () => {
      for (const { id } of deliveries) this.jobs.wake(DELIVERY_JOB, id, now);
    };
  }

  /** Newest first. */
  async pageOf(agentId: string, { limit, offset }: PageQuery): Promise<WebhookDeliveryPage> {
    const found = await this.sql.rows<WebhookDelivery>(
      `SELECT id, match_id, turn, webhook_url AS url, status, attempts, created_at
       FROM qualifier_deliveries AS delivery JOIN qualifier_seats USING (match_id, contestant)
       WHERE delivery.agent_id = $1 ORDER BY created_at DESC, turn DESC, id LIMIT $2 OFFSET $3`,
      [agentId, limit + 1, offset],
    );
    return { deliveries: found.slice(0, limit), has_more: found.length > limit };
  }
}
