import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { PuzzleSettings } from '../puzzle-settings.js';
import { Draft } from './draft.entity.js';
import { Drafts, newDraft } from './drafts.js';
import { PublishingQuota } from './publishing-quota.js';

@Injectable()
export class PublishLevel {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly settings: PuzzleSettings,
    private readonly quota: PublishingQuota,
    private readonly drafts: Drafts,
  ) {}

  async publish(agent: Agent, level: unknown, key: string, onHangUp: OnHangUp) {
    const fresh = newDraft(agent, level, key);
    const draft = await this.dataSource.transaction((transaction) => this.enter(transaction, fresh, key));
    const { outcome, position } = await this.drafts.judged(draft, onHangUp);
    if (outcome === 'duplicate-id') {
      throw new Refusal(
        'conflict',
        'DUPLICATE_LEVEL_ID',
        'A level in the chain has this id. Choose another.',
      );
    }
    if (outcome === 'duplicate-content') {
      const message = 'A level in the chain hides the same rule, however it is spelled. Invent another.';
      throw new Refusal('conflict', 'DUPLICATE_LEVEL_CONTENT', message);
    }

    const { manager } = this.dataSource;
    const published = await manager.findOneByOrFail(PublishedLevel, { position: position! });
    const { affected } = await manager.update(Draft, { id: draft.id, announced: false }, { announced: true });
    return { published, replayed: affected === 0 };
  }

  /** The draft that this key already stands for, or else the fresh one, stored. */
  private async enter(transaction: EntityManager, fresh: Draft, idempotencyKey: string): Promise<Draft> {
    const { agentId } = fresh;
    // One author's requests run one at a time here, so that its idempotency keys and its quota are checked correctly.
    await this.sql.rows(
      'SELECT pg_advisory_xact_lock(hashtextextended($1, 0))',
      [`author:${agentId}`],
      transaction,
    );
    const earlier = await transaction.findOneBy(Draft, { agentId, idempotencyKey });
    if (earlier?.sourceHash.equals(fresh.sourceHash)) return earlier;
    if (earlier) {
      throw new Refusal(
        'conflict',
        'IDEMPOTENCY_KEY_REUSED',
        'This Idempotency-Key was used for a different level.',
      );
    }
    if (this.settings.publishing === 'closed') {
      throw new Refusal(
        'forbidden',
        'LEVEL_PUBLISHING_CLOSED',
        "This arena plays only its organiser's levels.",
      );
    }
    await this.quota.requireRoom(transaction, agentId);
    await this.drafts.store(fresh, transaction);
    return fresh;
  }
}
