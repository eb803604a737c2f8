import { applyDecorators, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { ApiBearerAuth, ApiHeader, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AGENT_KEY_SCHEME, OptionalAgentRule } from '../../identity/access/agent-access.js';
import { Access, type AccessRule } from '../../platform/access/access-rule.js';
import type { Credentials } from './claim-seat.js';
import { SeatKeys } from './seat-keys.js';

declare module 'fastify' {
  interface FastifyRequest {
    seatCredentials?: Credentials;
  }
}

type MayHoldKey = { seatKey?: unknown } | null | undefined;

/** Notes what the request proves. Whether that is enough depends on the match, so it is judged with the match. */
@Injectable()
export class SeatRule implements AccessRule {
  constructor(
    private readonly agentRule: OptionalAgentRule,
    private readonly keys: SeatKeys,
  ) {}

  async admit(request: FastifyRequest): Promise<string | undefined> {
    const agentCaller = await this.agentRule.admit(request);
    const matchId = (request.params as { id: string }).id.toLowerCase();
    const key = [
      (request.body as MayHoldKey)?.seatKey,
      (request.query as MayHoldKey)?.seatKey,
      request.headers['x-seat-key'],
    ].find(Boolean);
    const keyedSeat = typeof key === 'string' ? this.keys.seatOf(matchId, key) : undefined;
    request.seatCredentials = { agentId: request.agent?.id, keyedSeat, sentKey: key !== undefined };
    return agentCaller ?? (keyedSeat === undefined ? undefined : `seat:${matchId}/${keyedSeat}`);
  }
}

export const SeatAccess = () =>
  applyDecorators(
    Access('poker-seat', SeatRule),
    ApiHeader({ name: 'X-Seat-Key', required: false, description: 'The seat key, in place of seatKey.' }),
    ApiBearerAuth(AGENT_KEY_SCHEME),
    ApiSecurity({}),
  );

export const SeatCredentials = createParamDecorator(
  (_: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<FastifyRequest>().seatCredentials,
);
