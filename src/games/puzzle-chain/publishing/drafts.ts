import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { asSubmitted, type Problem } from '#libs/puzzle-dsl';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { requestHash } from '../../../platform/idempotency/idempotency.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Draft, JUDGE_DRAFT, judgedTopic } from './draft.entity.js';

const VALIDATIONS = defineRateLimit({
  code: 'TOO_MANY_LEVEL_CHECKS',
  counts: 'level validations',
  max: 30,
  windowSeconds: 60,
});

const WAIT_SECONDS = 20;
const RETRY_AFTER_SECONDS = 5;

export function invalidLevel(problems: Problem[]): Refusal {
  const { pointer, message } = problems[0]!;
  const count =
    problems.length === 1 ? 'a problem' : `${problems.length} problems, all in "details". The first is`;
  const summary = `The level has ${count} at ${pointer || 'its top'}: ${message}`;
  return new Refusal('invalid', 'INVALID_LEVEL', summary, { details: problems });
}

/** Without an idempotency key, it is a dry run. */
export function newDraft(agent: Agent, level: unknown, idempotencyKey: string | null): Draft {
  const candidate = asSubmitted(level);
  const now = new Date();
  return {
    id: randomUUID(),
    agentId: agent.id,
    author: agent.name,
    dryRun: idempotencyKey === null,
    idempotencyKey,
    sourceHash: requestHash(candidate),
    candidate: JSON.stringify(candidate),
    outcome: null,
    findings: null,
    position: null,
    announced: false,
    dueAt: now,
    createdAt: now,
  };
}

/** Hands drafts to the workers and waits for their verdicts. */
@Injectable()
export class Drafts {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
    private readonly rateLimits: RateLimits,
  ) {}

  async store(draft: Draft, manager: EntityManager = this.dataSource.manager): Promise<void> {
    this.jobs.requireQueues();
    await this.rateLimits.spend(VALIDATIONS, `agent:${draft.agentId}`);
    await manager.insert(Draft, draft);
  }

  /** Call once the draft is committed. Refuses an invalid level. */
  async judged({ id, dueAt }: Draft, onHangUp: OnHangUp): Promise<Draft> {
    if (dueAt) this.jobs.requireQueues();
    this.jobs.wake(JUDGE_DRAFT, id, dueAt);
    const draft = await this.signals.waitFor({
      topic: judgedTopic(id),
      seconds: WAIT_SECONDS,
      onHangUp,
      read: () => this.dataSource.manager.findOneByOrFail(Draft, { id }),
      isReady: ({ outcome }) => outcome !== null,
    });
    if (draft.outcome === null) {
      const message = 'No worker has validated the level yet. Send the same request again, which is safe.';
      throw new Refusal('unavailable', 'VALIDATION_UNAVAILABLE', message, {
        retryAfterSeconds: RETRY_AFTER_SECONDS,
      });
    }
    if (draft.findings && 'problems' in draft.findings) throw invalidLevel(draft.findings.problems);
    return draft;
  }
}
