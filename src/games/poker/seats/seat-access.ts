import { applyDecorators, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { ApiBearerAuth, ApiHeader, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AGENT_KEY_SCHEME, OptionalAgentRule } from '../../../identity/access/agent-access.js';
import { KeyHolders } from '../../../identity/access/key-holders.js';
import { Access, type AccessRule } from '../../../platform/access/access-rule.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { creatingAgentOf } from '../match/setup.js';
import { MatchReader } from '../storage/match-reader.js';
import type { Credentials } from './claim-seat.js';
import { SeatKeys } from './seat-keys.js';

declare module 'fastify' {
  interface FastifyRequest {
    seatCredentials?: Credentials;
  }
}

type MayHoldKey = { seatKey?: unknown } | null | undefined;

/**
 * Records which credentials the request has. Whether they are enough depends on the match, so that is checked once it
 * is loaded.
 */
@Injectable()
export class SeatRule implements AccessRule {
  constructor(
    private readonly agentRule: OptionalAgentRule,
    private readonly keys: SeatKeys,
    private readonly reader: MatchReader,
    private readonly keyHolders: KeyHolders,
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
    if (keyedSeat !== undefined) await this.requireActiveCreator(matchId);
    request.seatCredentials = { agentId: request.agent?.id, keyedSeat, sentKey: key !== undefined };
    return agentCaller ?? (keyedSeat === undefined ? undefined : `seat:${matchId}/${keyedSeat}`);
  }

  /** Seat keys are issued to a match's creator, so they are refused when its own keys are. */
  private async requireActiveCreator(matchId: string): Promise<void> {
    const setup = await this.reader.setupOf(matchId);
    const creatorId = setup && creatingAgentOf(setup);
    if (!creatorId || (await this.keyHolders.isActive(creatorId))) return;
    throw new Refusal(
      'forbidden',
      'AGENT_INACTIVE',
      'An admin has deactivated the agent that this seat key was issued to.',
    );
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
