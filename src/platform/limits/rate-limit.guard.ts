import { type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ThrottlerGuard, type ThrottlerLimitDetail, type ThrottlerRequest } from '@nestjs/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { REQUESTS } from './general-limits.js';
import { RateLimited } from './rate-limit.js';
import { limitSpent, RateLimits } from './rate-limits.js';
import { WindowCounters } from './window-counters.js';

const GENERAL = { limit: REQUESTS.max, ttl: REQUESTS.windowSeconds * 1000 };

/**
 * Counts a call against its route's `@RateLimited` limits, which are shared across routes and which an admin can
 * change, or else against the general limit. A `@Throttle()` adds a limit for that route alone.
 */
@Injectable()
export class RateLimitGuard extends ThrottlerGuard {
  protected override headerPrefix = 'RateLimit';

  constructor(
    // Without these, Nest would inject what the parent's constructor asks for.
    @Inject(WindowCounters) counters: WindowCounters,
    @Inject(Reflector) reflector: Reflector,
    private readonly rateLimits: RateLimits,
  ) {
    super([GENERAL], counters, reflector);
  }

  override canActivate(context: ExecutionContext): Promise<boolean> {
    return this.rateLimits.apply ? super.canActivate(context) : Promise.resolve(true);
  }

  protected override async handleRequest(request: ThrottlerRequest): Promise<boolean> {
    const { context, limit, ttl } = request;
    const http = context.switchToHttp();
    const { caller } = http.getRequest<FastifyRequest>();
    const declared = this.reflector.getAllAndOverride(RateLimited, [
      context.getHandler(),
      context.getClass(),
    ]);
    const remaining: number[] = [];
    for (const rateLimit of (declared as typeof declared | undefined) ?? [REQUESTS]) {
      remaining.push(await this.rateLimits.spend(rateLimit, caller));
    }
    if (remaining.length > 0)
      http.getResponse<FastifyReply>().header('ratelimit-remaining', Math.min(...remaining));
    const isThrottled = limit !== GENERAL.limit || ttl !== GENERAL.ttl;
    return isThrottled ? super.handleRequest(request) : true;
  }

  protected override getTracker({ caller }: FastifyRequest): Promise<string> {
    return Promise.resolve(caller);
  }

  protected override throwThrottlingException(
    _: ExecutionContext,
    { limit, ttl, timeToExpire }: ThrottlerLimitDetail,
  ): Promise<void> {
    throw limitSpent({ ...REQUESTS, max: limit, windowSeconds: ttl / 1000 }, timeToExpire);
  }
}
