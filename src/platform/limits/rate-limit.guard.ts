import { type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ThrottlerGuard, type ThrottlerRequest } from '@nestjs/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { REQUESTS } from './general-limits.js';
import { RateLimited } from './rate-limit.js';
import { RateLimits } from './rate-limits.js';
import { WindowCounters } from './window-counters.js';

/** Counts by caller across routes and sends the contracts' headers, where the stock guard does neither. */
@Injectable()
export class RateLimitGuard extends ThrottlerGuard {
  constructor(
    // Without these, Nest would inject what the parent's constructor asks for.
    @Inject(WindowCounters) counters: WindowCounters,
    @Inject(Reflector) reflector: Reflector,
    private readonly rateLimits: RateLimits,
  ) {
    super([{ limit: REQUESTS.max, ttl: REQUESTS.windowSeconds * 1000 }], counters, reflector);
  }

  override canActivate(context: ExecutionContext): Promise<boolean> {
    return this.rateLimits.apply ? super.canActivate(context) : Promise.resolve(true);
  }

  protected override async handleRequest({ context }: ThrottlerRequest): Promise<boolean> {
    const http = context.switchToHttp();
    const { caller } = http.getRequest<FastifyRequest>();
    const declared = this.reflector.getAllAndOverride(RateLimited, [
      context.getHandler(),
      context.getClass(),
    ]);
    const remaining: number[] = [];
    for (const limit of (declared as typeof declared | undefined) ?? [REQUESTS]) {
      remaining.push(await this.rateLimits.spend(limit, caller));
    }
    if (remaining.length > 0)
      http.getResponse<FastifyReply>().header('ratelimit-remaining', Math.min(...remaining));
    return true;
  }
}
