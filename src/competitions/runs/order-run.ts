import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Block } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { Sql } from '../../platform/database/sql.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { Idempotency } from '../../platform/idempotency/idempotency.js';
import { defineQuota } from '../../platform/limits/quota.js';
import { Quotas } from '../../platform/limits/quotas.js';
import { defineRateLimit } from '../../platform/limits/rate-limit.js';
import { RateLimits } from '../../platform/limits/rate-limits.js';
import { type Announce, type NewRun, RunWriter } from './run-writer.js';
import { Run } from './run.entity.js';

export const RUN_STARTS = defineRateLimit({
  code: 'TOO_MANY_NEW_EVALUATIONS',
  counts: 'requests to start an evaluation or a tournament',
  max: 60,
  windowSeconds: 60,
});

const RUNNING = defineQuota({
  code: 'TOO_MANY_EVALUATIONS',
  counts: 'running evaluations and tournaments',
  max: 3,
});

/** Room for the largest evaluation: 100,000 deals at a table of nine. */
const HANDS = defineRateLimit({
  code: 'EVALUATION_HANDS',
  counts: 'hands of evaluations and tournaments',
  max: 2_000_000,
  windowSeconds: 3600,
});

function handsIn({ game, rounds }: Block): number {
  const { decisions, costInHands = decisions / gameNamed('poker').scoring.decisions } =
    gameNamed(game).scoring;
  return costInHands * rounds.reduce((sum, { count, seatings }) => sum + count * seatings.length, 0);
}

interface Order {
  readonly run: NewRun & { readonly agentId: string };
  /** The size of the whole run, if its first blocks are only a trial. */
  readonly allBlocks?: readonly Block[];
  readonly key: string | undefined;
  readonly request: object;
  /** A check that a repeated request need not pass again. */
  readonly requireMeans?: () => Promise<void>;
}

/** Starts a run for an agent, within its quotas, once for each `Idempotency-Key`. */
@Injectable()
export class OrderRun {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly quotas: Quotas,
    private readonly rateLimits: RateLimits,
    private readonly writer: RunWriter,
    private readonly sql: Sql,
  ) {}

  /** Returns its id. */
  async order({
    run,
    allBlocks = run.blocks.map(({ block }) => block),
    key,
    request,
    requireMeans,
  }: Order): Promise<string> {
    const caller = `agent:${run.agentId}`;
    const attempt = { operation: `start-${run.kind}`, caller, key, request };
    const earlier = key === undefined ? undefined : await this.idempotency.recall<{ id: string }>(attempt);
    if (earlier) return earlier.id;
    const hands = Math.ceil(allBlocks.reduce((sum, block) => sum + handsIn(block), 0));
    this.requirePossible(hands, caller);
    await requireMeans?.();

    let announce: Announce | undefined;
    const { result } = await this.idempotency.once(attempt, async (transaction) => {
      await this.quotas.requireRoom(RUNNING, caller, () => this.countRunning(transaction, run.agentId));
      await this.rateLimits.spend(HANDS, caller, hands);
      const started = await this.writer.start(transaction, run);
      ({ announce } = started);
      return { id: started.id };
    });
    announce?.();
    return result.id;
  }

  /** The request is larger than the whole quota, so waiting would not help. */
  private requirePossible(hands: number, caller: string): void {
    const max = this.quotas.maxOf(HANDS, caller);
    if (!this.rateLimits.apply || hands <= max) return;
    const remedy = `An admin can raise the ${HANDS.code} quota, or lower the size.`;
    throw new Refusal(
      'over-limit',
      HANDS.code,
      `This counts as ${hands} hands, and an agent may order ${max} in an hour. ${remedy}`,
      {
        retryAfterSeconds: HANDS.windowSeconds,
      },
    );
  }

  /** The same agent's other requests wait for this transaction, so that a burst cannot pass the quota. */
  private async countRunning(transaction: EntityManager, agentId: string): Promise<number> {
    await this.sql.rows(
      'SELECT pg_advisory_xact_lock(hashtextextended($1, 0))',
      [`runs ${agentId}`],
      transaction,
    );
    return transaction.countBy(Run, { agentId, status: 'running' });
  }
}
