import type { BeforeApplicationShutdown } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Webhook } from 'standardwebhooks';
import { isDatabaseOutage } from '../../../platform/database/database-errors.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { log } from '../../../platform/logging/log.js';
import { seatIn, turnOf } from '../matches/live-match.js';
import { webhookAttempts, webhookDeliveries, webhookSeconds } from '../metrics.js';
import { envelopeText } from '../play/envelope.js';
import { AddressFilter } from './address-filter.js';
import { DELIVERY_JOB } from './deliveries.js';
import type { Attempt, QualifierDelivery } from './delivery.entity.js';
import { DueDeliveries, type DueDelivery } from './due-deliveries.js';
import { postWebhook, WEBHOOK_TIMEOUT_MS } from './post-webhook.js';
import { WebhookSecrets } from './webhook-secrets.js';

const RETRY_AFTER_MS = [1000, 4000];

/** A try whose worker died is given up for lost after this long. A live worker on a busy arena needs the margin. */
const LOST_AFTER_MS = WEBHOOK_TIMEOUT_MS + 5000;

/** What one worker has open at most. Further deliveries stay due until a call ends. */
const MAX_CALLS = 4000;
const MAX_CALLS_PER_AGENT = 16;

const BATCH_SIZE = 250;

/** Starts a try at every delivery that is due. The calls outlive the job, and each stores its own outcome. */
@Processes(DELIVERY_JOB)
export class DeliveryProcessor implements JobProcessor, BeforeApplicationShutdown {
  private readonly calls = new Set<Promise<void>>();
  private readonly callsByAgent = new Map<string, number>();
  /** Agents whose latest try failed. A worker that is behind calls the others first. */
  private readonly failing = new LRUCache<string, true>({ max: MAX_CALLS });
  private lastLookedAt = 0;

  constructor(
    private readonly due: DueDeliveries,
    private readonly jobs: Jobs,
    private readonly secrets: WebhookSecrets,
    private readonly filter: AddressFilter,
  ) {}

  async process(_: string, dueAt: number): Promise<void> {
    const room = Math.min(BATCH_SIZE, MAX_CALLS - this.calls.size);
    // If a search for due deliveries began after this job was due, it has already done the job's work.
    if (room === 0 || dueAt < this.lastLookedAt) return;
    const lookedAt = Date.now();
    const deliveries = await this.due.next(room, this.callsByAgent, MAX_CALLS_PER_AGENT, [
      ...this.failing.keys(),
    ]);
    const secrets = new DataLoader((ids: readonly string[]) =>
      Promise.all(ids.map((id) => this.secrets.of(id))),
    );
    await Promise.all(deliveries.map((delivery) => this.begin(delivery, secrets)));
    this.lastLookedAt = lookedAt;
    if (deliveries.length === room || deliveries.some(reasonToClose)) this.lookAgain();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.calls);
  }

  private async begin(delivery: DueDelivery, secrets: DataLoader<string, string>): Promise<void> {
    const status = reasonToClose(delivery);
    if (status) return this.close(delivery, status);
    const now = Date.now();
    const begun: Attempt = {
      at: new Date(now).toISOString(),
      outcome: 'unknown',
      detail: null,
      milliseconds: null,
    };
    const trying = { ...delivery, attempts: [...delivery.attempts, begun] };
    const lostAt = new Date(now + LOST_AFTER_MS);
    if (!(await this.due.save(trying, 'pending', lostAt))) return;
    const calling = secrets
      .load(delivery.agentId)
      .then((secret) => this.call({ ...trying, dueAt: lostAt }, secret));
    this.keepTrack(delivery, calling);
  }

  private keepTrack({ id, agentId }: DueDelivery, calling: Promise<void>): void {
    this.callsByAgent.set(agentId, (this.callsByAgent.get(agentId) ?? 0) + 1);
    const call = calling
      // The try counts as lost, and the row comes due again by itself.
      .catch((error: unknown) => {
        if (!isDatabaseOutage(error)) log.error({ err: error, id }, 'a webhook delivery failed in the arena');
      })
      .finally(() => {
        const open = this.callsByAgent.get(agentId)!;
        if (open >= MAX_CALLS_PER_AGENT || this.calls.size >= MAX_CALLS) this.lookAgain();
        if (open > 1) this.callsByAgent.set(agentId, open - 1);
        else this.callsByAgent.delete(agentId);
        this.calls.delete(call);
      });
    this.calls.add(call);
  }

  private async call(delivery: DueDelivery, secret: string): Promise<void> {
    const { id, match, attempts } = delivery;
    const body = envelopeText(match, seatIn(match, delivery.agentId));
    const sentAt = new Date();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'agent-arena',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, sentAt, body),
    };
    const result = await postWebhook(delivery.url, headers, body, this.filter);
    const milliseconds = Date.now() - sentAt.getTime();
    if (result.outcome === 'delivered') this.failing.delete(delivery.agentId);
    else this.failing.set(delivery.agentId, true);
    webhookAttempts.inc({ outcome: result.outcome });
    webhookSeconds.observe(milliseconds / 1000);

    const ended = { at: sentAt.toISOString(), ...result, milliseconds };
    const tried = { ...delivery, attempts: [...attempts.slice(0, -1), ended] };
    const retryAfterMs = RETRY_AFTER_MS[attempts.length - 1];
    if (result.outcome === 'delivered') return this.close(tried, 'delivered');
    if (retryAfterMs === undefined) return this.close(tried, 'failed');
    const dueAt = new Date(Date.now() + retryAfterMs);
    if (await this.due.save(tried, 'pending', dueAt)) this.jobs.wake(DELIVERY_JOB, id, dueAt);
  }

  private async close(delivery: DueDelivery, status: QualifierDelivery['status']): Promise<void> {
    if (await this.due.save(delivery, status, null)) webhookDeliveries.inc({ status });
  }

  private lookAgain(): void {
    this.jobs.wake(DELIVERY_JOB, 'batch', new Date());
  }
}

function reasonToClose({
  attempts,
  match,
  turn,
  agentIsActive,
}: DueDelivery): 'failed' | 'expired' | undefined {
  if (attempts.length > RETRY_AFTER_MS.length) return 'failed';
  const isOpen = match.status === 'running' && turnOf(match) === turn && Date.now() < match.closesAt;
  return isOpen && agentIsActive ? undefined : 'expired';
}
