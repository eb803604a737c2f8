import { Counter, Histogram } from 'prom-client';

export const webhookAttempts = new Counter({
  name: 'arena_webhook_attempts_total',
  help: 'Tries at calling a webhook, by how each ended.',
  labelNames: ['outcome'],
});

export const webhookDeliveries = new Counter({
  name: 'arena_webhook_deliveries_total',
  help: 'Webhook deliveries that are over: delivered, failed after the last try, or expired with their turn.',
  labelNames: ['status'],
});

export const webhookSeconds = new Histogram({
  name: 'arena_webhook_attempt_seconds',
  help: 'How long a try at calling a webhook took.',
  buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
});
