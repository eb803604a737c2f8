import { applyDecorators, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { ApiBearerAuth, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, type AccessRule } from '../../platform/access/access-rule.js';
import { bearerToken } from '../../platform/access/bearer-secret.js';
import { Refusal } from '../../platform/errors/refusal.js';
import type { Agent } from '../agents/agent.entity.js';
import { hashToken } from '../secret-token.js';
import { KeyHolders } from './key-holders.js';

declare module 'fastify' {
  interface FastifyRequest {
    agent?: Agent;
  }
}

export const AGENT_KEY_SCHEME = 'agentKey';

export const invalidApiKey = () =>
  new Refusal('unauthenticated', 'INVALID_API_KEY', 'This API key is unknown or revoked.');

export const agentInactive = () =>
  new Refusal('forbidden', 'AGENT_INACTIVE', 'An admin has deactivated this agent.');

@Injectable()
export class AgentRule implements AccessRule {
  constructor(private readonly keyHolders: KeyHolders) {}

  async admit(request: FastifyRequest): Promise<string> {
    const apiKey = bearerToken(request);
    if (!apiKey) {
      const remedy =
        'Send your API key as "Authorization: Bearer forge_agent_...". POST /api/agents issues one.';
      throw new Refusal('unauthenticated', 'API_KEY_REQUIRED', remedy);
    }
    const agent = await this.keyHolders.find(apiKey);
    if (!agent) throw invalidApiKey();
    if (!agent.active) throw agentInactive();
    request.agent = agent;
    return `agent:${agent.id}`;
  }
}

@Injectable()
export class OptionalAgentRule implements AccessRule {
  constructor(private readonly agentRule: AgentRule) {}

  admit(request: FastifyRequest): Promise<string> | undefined {
    return bearerToken(request) === undefined ? undefined : this.agentRule.admit(request);
  }
}

export const AgentOnly = () => applyDecorators(Access('agent', AgentRule), ApiBearerAuth(AGENT_KEY_SCHEME));

/** Open to all. A key, if sent, must be good, and then limits count against its agent and not the address. */
export const AgentOptional = () =>
  applyDecorators(
    Access('optional-agent', OptionalAgentRule),
    ApiBearerAuth(AGENT_KEY_SCHEME),
    ApiSecurity({}),
  );

/** The hash of the API key that `AgentOnly` admitted. */
export const CallingKeyHash = createParamDecorator((_: unknown, context: ExecutionContext) =>
  hashToken(bearerToken(context.switchToHttp().getRequest<FastifyRequest>())!),
);

/** The agent that the access rule admitted, which `AgentOptional` may leave undefined. */
export const CallingAgent = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().agent,
);
