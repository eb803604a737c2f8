import { defineRateLimit } from './rate-limit.js';

/** This is more than one caller can send if it waits for each answer, so ordinary play never reaches it. */
export const REQUESTS = defineRateLimit({
  code: 'RATE_LIMITED',
  counts: 'requests',
  max: 30_000,
  windowSeconds: 10,
});

export const REFUSED_CREDENTIALS = defineRateLimit({
  code: 'TOO_MANY_REFUSED_CREDENTIALS',
  counts: 'requests with missing or wrong credentials',
  max: 1200,
  windowSeconds: 60,
});
