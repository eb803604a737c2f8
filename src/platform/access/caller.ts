import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whom limits and idempotency keys count against: what the access rule proved, else the address. */
    caller: string;
  }
}

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
const IPV6_SUBSCRIBER_PREFIX = 64;

export function callerByAddress(request: FastifyRequest): string {
  return `address:${normalizeIp(request.ip, IPV6_SUBSCRIBER_PREFIX)}`;
}

export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
