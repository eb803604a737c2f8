import { Counter, Gauge, Histogram } from 'prom-client';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30];

export const requestSeconds = new Histogram({
  name: 'arena_http_request_duration_seconds',
  help: 'Time to answer a request, with any wait that it asked for.',
  labelNames: ['method', 'route', 'status'],
  buckets: SECONDS,
});

export const waitingRequests = new Gauge({
  name: 'arena_waiting_requests',
  help: 'Requests that this process is holding until a game moves.',
});

export const deadlineLagSeconds = new Histogram({
  name: 'arena_deadline_lag_seconds',
  help: 'Time from when work was due until a worker began it.',
  labelNames: ['queue'],
  buckets: SECONDS,
});

export const jobFailures = new Counter({
  name: 'arena_job_failures_total',
  help: 'Attempts at a job that threw, outages aside.',
  labelNames: ['queue'],
});

export const queueDepth = new Gauge({
  name: 'arena_queue_depth',
  help: 'Rows that are due, across the whole arena, including those being worked on.',
  labelNames: ['queue'],
});

export const queueAgeSeconds = new Gauge({
  name: 'arena_queue_oldest_age_seconds',
  help: 'How long the row that has been due longest has waited.',
  labelNames: ['queue'],
});

export const setAsideRows = new Gauge({
  name: 'arena_set_aside_jobs',
  help: 'Rows whose job kept failing, and which wait for an admin.',
  labelNames: ['queue'],
});
