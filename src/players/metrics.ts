import { Counter, Histogram } from 'prom-client';

export const seatFaults = new Counter({
  name: 'arena_seat_faults_total',
  help: 'Decisions that submitted code or a model lost, by cause.',
  labelNames: ['kind'],
});

export const sandboxSeconds = new Counter({
  name: 'arena_sandbox_seconds_total',
  help: 'The processor time of submitted code.',
});

export const modelRequests = new Counter({
  name: 'arena_model_requests_total',
  help: 'Requests to model providers, retries included, by outcome.',
  labelNames: ['profile', 'outcome'],
});

export const modelCallSeconds = new Histogram({
  name: 'arena_model_call_seconds',
  help: 'The wait for one model call, retries included.',
  labelNames: ['profile'],
  buckets: [0.25, 0.5, 1, 2, 5, 10, 20, 60, 120],
});

export const modelTokens = new Counter({
  name: 'arena_model_tokens_total',
  help: 'Tokens, as providers report them.',
  labelNames: ['profile', 'direction'],
});

export const modelCost = new Counter({
  name: 'arena_model_cost_usd_total',
  help: 'The cost of model calls, where it is known.',
  labelNames: ['profile'],
});
