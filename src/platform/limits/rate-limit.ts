import { Reflector } from '@nestjs/core';

/** An allowance per caller in a fixed window that opens with the caller's first use. Each module defines its own. */
export interface RateLimit {
  /** The `code` of the 429, and the counter's name. */
  code: string;
  /** What is counted, as a plural for the message: "registrations". */
  counts: string;
  max: number;
  windowSeconds: number;
}

/** The limits that a route's calls count against, in place of the general request limit. */
export const RateLimited = Reflector.createDecorator<RateLimit[]>();
