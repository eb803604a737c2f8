import { Reflector } from '@nestjs/core';
import { defineQuota, type Quota } from './quota.js';

/** A quota that refills: it counts in a fixed window, which opens with the caller's first use. */
export interface RateLimit extends Quota {
  windowSeconds: number;
}

export const defineRateLimit = (limit: RateLimit): RateLimit => defineQuota(limit);

/** The limits that a route's calls count against, in place of the general request limit. */
export const RateLimited = Reflector.createDecorator<RateLimit[]>();
