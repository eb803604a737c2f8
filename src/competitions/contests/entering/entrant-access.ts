import { applyDecorators, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { ApiBearerAuth, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { AGENT_KEY_SCHEME, agentInactive, AgentRule } from '../../../identity/access/agent-access.js';
import { OptionalPersonRule, SESSION_SCHEME } from '../../../identity/access/person-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { Access, type AccessRule } from '../../../platform/access/access-rule.js';
import { bearerToken } from '../../../platform/access/bearer-secret.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Contests } from '../contests.js';
import { Entrant } from '../entrant.entity.js';

/** An agent by its key, or a person who is signed in. */
export type Visitor = Pick<FastifyRequest, 'agent' | 'person'>;

@Injectable()
export class AgentOrPersonRule implements AccessRule {
  constructor(
    private readonly agentRule: AgentRule,
    private readonly personRule: OptionalPersonRule,
  ) {}

  async admit(request: FastifyRequest): Promise<string> {
    if (bearerToken(request) !== undefined) return this.agentRule.admit(request);
    const caller = await this.personRule.admit(request);
    if (caller) return caller;
    const remedy =
      'Send the key from the organiser as "Authorization: Bearer ...", or sign in with your address.';
    throw new Refusal('unauthenticated', 'API_KEY_REQUIRED', remedy);
  }
}

export const AgentOrPerson = () =>
  applyDecorators(
    Access('agent-or-person', AgentOrPersonRule),
    ApiBearerAuth(AGENT_KEY_SCHEME),
    ApiSecurity(SESSION_SCHEME),
  );

export const CallingVisitor = createParamDecorator((_: unknown, context: ExecutionContext): Visitor => {
  const { agent, person } = context.switchToHttp().getRequest<FastifyRequest>();
  return { agent, person };
});

/** Finds the entrants that a visitor acts for. */
@Injectable()
export class OwnEntrants {
  constructor(
    private readonly dataSource: DataSource,
    private readonly contests: Contests,
  ) {}

  all({ agent, person }: Visitor, contestId?: string): Promise<Entrant[]> {
    return this.dataSource.manager
      .createQueryBuilder(Entrant, 'entrant')
      .innerJoin(Agent, 'agent', 'agent.id = entrant.agentId')
      .where(agent ? 'agent.id = :id' : ':id IN (agent.ownerId, agent.coOwnerId)', {
        id: (agent ?? person!).id,
      })
      .andWhere(contestId ? { contestId } : 'true')
      .orderBy('entrant.position')
      .getMany();
  }

  async in(contestId: string, visitor: Visitor) {
    const contest = await this.contests.find(contestId);
    const [entrant] = await this.all(visitor, contest.id);
    if (!entrant) {
      const who = visitor.agent ? 'This key' : 'The address that you signed in with';
      throw new Refusal(
        'forbidden',
        'NOT_AN_ENTRANT',
        `${who} is not on this contest's list. Ask its organiser.`,
      );
    }
    if (!(await this.dataSource.manager.existsBy(Agent, { id: entrant.agentId, active: true })))
      throw agentInactive();
    return { contest, entrant };
  }
}
