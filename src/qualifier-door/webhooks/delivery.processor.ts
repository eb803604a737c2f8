import { Webhook } from 'standardwebhooks';
import { Sql } from '../../platform/database/sql.js';
import { type JobProcessor, Processes } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { TIMER_SLACK_MS } from '../matches/deadline.job.js';
import { entrantIn, turnOf } from '../matches/live-match.js';
import { LiveMatches } from '../matches/live-matches.js';
import { webhookAttempts, webhookDeliveries, webhookSeconds } from '../metrics.js';
import { envelopeText } from '../play/envelope.js';
import { AddressFilter } from './address-filter.js';
import { DELIVERY_JOB } from './deliveries.js';
import type { Attempt, QualifierDelivery } from './delivery.entity.js';
import { postWebhook, WEBHOOK_TIMEOUT_MS } from './post-webhook.js';
import { WebhookSecrets } from './webhook-secrets.js';

const RETRY_AFTER_MS = [1000, 4000];

/** A try whose worker died is given up for lost after this long. */
const LOST_AFTER_MS = WEBHOOK_TIMEOUT_MS + 2000;

/** One agent's slow receiver can take only this many of a worker's slots. Its further deliveries wait. */
const MAX_CALLS_PER_AGENT = 16;
const WAIT_FOR_SLOT_MS = 250;

type Due = Pick<QualifierDelivery, 'id' | 'agentId' | 'matchId' | 'turn' | 'attempts'> & {
  dueAt: Date;
  url: string;
};

@Processes(DELIVERY_JOB)
export class DeliveryProcessor implements JobProcessor {
  private readonly callsInFlight = new Set<Due>();

  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
    private readonly matches: LiveMatches,
    private readonly secrets: WebhookSecrets,
    private readonly filter: AddressFilter,
  ) {}

  async process(id: string): Promise<void> {
    const delivery = await this.sql.first<Due>(
      `SELECT id, delivery.agent_id AS "agentId", match_id AS "matchId", turn, attempts, due_at AS "dueAt",
              webhook_url AS url
       FROM qualifier_deliveries AS delivery JOIN qualifier_seats USING (match_id, contestant)
       WHERE id = $1 AND due_at <= $2`,
      [id, new Date(Date.now() + TIMER_SLACK_MS)],
    );
    if (!delivery) return;
    if (delivery.attempts.length > RETRY_AFTER_MS.length) return this.close(delivery, 'failed');
    const body = await this.envelopeIfOpen(delivery);
    if (body === undefined) return this.close(delivery, 'expired');

    const ownCalls = [...this.callsInFlight].filter(({ agentId }) => agentId === delivery.agentId);
    if (ownCalls.length >= MAX_CALLS_PER_AGENT) return this.postpone(delivery, WAIT_FOR_SLOT_MS);
    this.callsInFlight.add(delivery);
    await this.attempt(delivery, body).finally(() => this.callsInFlight.delete(delivery));
  }

  private async envelopeIfOpen({ matchId, agentId, turn }: Due): Promise<string | undefined> {
    const match = await this.matches.read(matchId);
    const isOpen = match?.status === 'running' && turnOf(match) === turn && Date.now() < match.closesAt;
    return isOpen ? envelopeText(match, entrantIn(match, agentId)) : undefined;
  }

  private async attempt(delivery: Due, body: string): Promise<void> {
    const signer = new Webhook(await this.secrets.of(delivery.agentId));
    const sentAt = new Date();
    const begun: Attempt = { at: sentAt.toISOString(), outcome: 'unknown', detail: null, milliseconds: null };
    const lostAt = new Date(sentAt.getTime() + LOST_AFTER_MS);
    if (!(await this.save({ ...delivery, attempts: [...delivery.attempts, begun] }, 'pending', lostAt)))
      return;

    const headers = {
      'content-type': 'application/json',
      'user-agent': 'agent-arena',
      'webhook-id': delivery.id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': signer.sign(delivery.id, sentAt, body),
    };
    const result = await postWebhook(delivery.url, headers, body, this.filter);
    const milliseconds = Date.now() - sentAt.getTime();
    webhookAttempts.inc({ outcome: result.outcome });
    webhookSeconds.observe(milliseconds / 1000);

    const tried = {
      ...delivery,
      dueAt: lostAt,
      attempts: [...delivery.attempts, { ...begun, ...result, milliseconds }],
    };
    const retryAfterMs = RETRY_AFTER_MS[delivery.attempts.length];
    if (result.outcome === 'delivered') return this.close(tried, 'delivered');
    return retryAfterMs === undefined ? this.close(tried, 'failed') : this.postpone(tried, retryAfterMs);
  }

  private async close(delivery: Due, status: QualifierDelivery['status']): Promise<void> {
    if (await this.save(delivery, status, null)) webhookDeliveries.inc({ status });
  }

  private async postpone(delivery: Due, byMs: number): Promise<void> {
    const dueAt = new Date(Date.now() + byMs);
    if (await this.save(delivery, 'pending', dueAt)) this.jobs.wake(DELIVERY_JOB, delivery.id, dueAt);
  }

  /** The due time serves as the row's version, so of two workers with one job only one calls. */
  private async save(
    delivery: Due,
    status: QualifierDelivery['status'],
    dueAt: Date | null,
  ): Promise<boolean> {
    const saved = await this.sql.first(
      'UPDATE qualifier_deliveries SET status = $3, attempts = $4, due_at = $5 WHERE id = $1 AND due_at = $2 RETURNING id',
      [delivery.id, delivery.dueAt, status, JSON.stringify(delivery.attempts), dueAt],
    );
    return saved !== undefined;
  }
}
