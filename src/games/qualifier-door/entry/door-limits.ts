import { defineQuota } from '../../../platform/limits/quota.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';

export const DOOR_REQUESTS = defineRateLimit({
  code: 'QUALIFIER_REQUEST_RATE',
  counts: 'Qualifier requests',
  max: 6000,
  windowSeconds: 10,
});

/** What a poll that is answered 304 counts as. */
export const NOT_MODIFIED_WEIGHT = 0.25;

export const CONCURRENT_MATCHES = defineQuota({
  code: 'QUALIFIER_CONCURRENT_MATCHES',
  counts: 'concurrent Qualifier matches',
  max: 10,
});

export const DAILY_MATCHES = defineQuota({
  code: 'QUALIFIER_DAILY_MATCHES',
  counts: 'Qualifier matches a day',
  max: 1000,
});
