import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { blockCount, faultInStakes, handCount, NO_MODEL_USE, type Plan } from '#libs/holdem-evaluation';
import { newSecretSeed } from '#libs/seeded-random';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { HostedSeatChecks } from '../../hosted-seats/index.js';
import { BLOCKS_AT_ONCE, EVALUATION_JOBS } from '../lanes.js';
import { EvaluationBlock } from '../storage/block.entity.js';
import { Evaluation, type LineUp } from '../storage/evaluation.entity.js';
import { entrantOf, laneOf, pathOfEntrant } from './entrants.js';
import type { StartEvaluationRequest } from './start-evaluation.dto.js';

const RUNNING = defineQuota({ code: 'TOO_MANY_EVALUATIONS', counts: 'running evaluations', max: 3 });

/** Room for the largest evaluation: 100,000 deals at a table of nine. */
const HANDS = defineRateLimit({
  code: 'EVALUATION_HANDS',
  counts: 'hands of evaluations',
  max: 2_000_000,
  windowSeconds: 3600,
});

@Injectable()
export class StartEvaluation {
  constructor(
    private readonly hostedSeats: HostedSeatChecks,
    private readonly idempotency: Idempotency,
    private readonly quotas: Quotas,
    private readonly rateLimits: RateLimits,
    private readonly jobs: Jobs,
    private readonly sql: Sql,
  ) {}

  /** Returns its id. */
  async start(request: StartEvaluationRequest, agentId: string, key: string | undefined): Promise<string> {
    const { candidate, baseline, field = [], deals, startingStack, smallBlind, bigBlind, ante } = request;
    const caller = `agent:${agentId}`;
    const players = [candidate, baseline, ...field];
    const lineUp = { entrants: players.map(entrantOf), limits: request.agentLimits };
    const stakes = { startingStack, smallBlind, bigBlind, ante };
    const stakesFault = faultInStakes(stakes);
    if (stakesFault) throw new Refusal('invalid', 'INVALID_STAKES', stakesFault);
    await this.hostedSeats.require(players, caller, pathOfEntrant);

    const plan = {
      names: players.map(({ name }) => name),
      stakes,
      deals,
      seed: request.seed ?? newSecretSeed(),
    };
    const now = new Date();
    const attempt = { operation: 'start-evaluation', caller, key, request };
    const { result, replayed } = await this.idempotency.once(attempt, async (transaction) => {
      await this.quotas.requireRoom(RUNNING, caller, () => this.countRunning(transaction, agentId));
      await this.rateLimits.spend(HANDS, caller, handCount(plan));
      return this.insert(transaction, agentId, plan, lineUp, now);
    });
    const job = EVALUATION_JOBS[laneOf(lineUp.entrants)];
    if (!replayed) for (const id of result.dueBlocks) this.jobs.wake(job, id, now);
    return result.id;
  }

  /** The same agent's other requests wait for this transaction, so that a burst cannot pass the quota. */
  private async countRunning(transaction: EntityManager, agentId: string): Promise<number> {
    const lock = `evaluations ${agentId}`;
    await this.sql.rows('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [lock], transaction);
    return transaction.countBy(Evaluation, { agentId, status: 'running' });
  }

  private async insert(transaction: EntityManager, agentId: string, plan: Plan, lineUp: LineUp, now: Date) {
    const id = randomUUID();
    const start = { status: 'running', dealsPlayed: 0, modelUse: NO_MODEL_USE, createdAt: now } as const;
    await transaction.insert(Evaluation, { id, agentId, plan, lineUp, ...start });
    const lane = laneOf(lineUp.entrants);
    const blocks = Array.from({ length: blockCount(plan) }, (_, number) => ({
      id: randomUUID(),
      evaluationId: id,
      number,
      lane,
      dueAt: number < BLOCKS_AT_ONCE ? now : null,
    }));
    await transaction.insert(EvaluationBlock, blocks);
    return { id, dueBlocks: blocks.slice(0, BLOCKS_AT_ONCE).map((block) => block.id) };
  }
}
