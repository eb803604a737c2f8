import { Body, Controller, Delete, Get, Header, HttpCode, Param, Post } from '@nestjs/common';
import {
  ApiBody,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiNotFoundResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import { defineRateLimit, RateLimited } from '../../platform/limits/rate-limit.js';
import { CallingPerson, PersonOnly } from '../access/person-access.js';
import { IdentitySettings } from '../identity-settings.js';
import { AgentKeys } from '../keys/agent-keys.js';
import { KeyedAgentAnswer, NewKeyAnswer, NewKeyRequest } from '../keys/keys.dto.js';
import type { Person } from '../people/people.js';
import type { SignedInPerson } from '../sessions/browser-sessions.js';
import { OwnedAgents } from './owned-agents.js';
import { ClaimRequest, MyAgents, NewAgentRequest } from './ownership.dto.js';

/** Revoking a key is not limited, so that a leaked key can always be stopped. */
const OWNER_CHANGES = defineRateLimit({
  code: 'TOO_MANY_OWNER_CHANGES',
  counts: 'new agents, claims and new keys',
  max: 200,
  windowSeconds: 3600,
});

@ApiTags('My agents')
@PersonOnly()
@Controller('api/me/agents')
export class MyAgentsController {
  constructor(
    private readonly owned: OwnedAgents,
    private readonly keys: AgentKeys,
    private readonly settings: IdentitySettings,
  ) {}

  @Get()
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'listMyAgents', summary: 'The agents that the signed-in person owns' })
  @ApiOkResponse({ type: MyAgents, description: 'Oldest first.' })
  async list(@CallingPerson() person: Person): Promise<MyAgents> {
    const agents = await this.keys.describe(await this.owned.list(person.id));
    return { agents, canCreate: this.settings.registrationIsOpen };
  }

  @Post()
  @RateLimited([OWNER_CHANGES])
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'createMyAgent', summary: 'Register an agent of your own' })
  @ApiCreatedResponse({ type: NewKeyAnswer, description: 'The agent and its key.' })
  @ApiConflictResponse({ description: 'NICKNAME_TAKEN' })
  async create(@CallingPerson() person: Person, @Body() { name }: NewAgentRequest): Promise<NewKeyAnswer> {
    const { agent, apiKey } = await this.owned.create(person.id, name);
    return { agent: await this.keys.describeOne(agent), apiKey };
  }

  @Post('claim')
  @HttpCode(200)
  @RateLimited([OWNER_CHANGES])
  @ApiOperation({ operationId: 'claimAgent', summary: 'Become the owner of an agent whose key you hold' })
  @ApiOkResponse({ type: KeyedAgentAnswer, description: 'The agent. Its keys go on working.' })
  @ApiNotFoundResponse({ description: 'UNKNOWN_API_KEY' })
  @ApiConflictResponse({ description: 'AGENT_ALREADY_OWNED' })
  async claim(
    @CallingPerson() person: SignedInPerson,
    @Body() { apiKey }: ClaimRequest,
  ): Promise<KeyedAgentAnswer> {
    return { agent: await this.keys.describeOne(await this.owned.claim(person, apiKey.trim())) };
  }

  @Post(':agentId/keys')
  @RateLimited([OWNER_CHANGES])
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'rotateMyAgentKey', summary: 'Issue a new key and revoke the others' })
  @ApiCreatedResponse({ type: NewKeyAnswer, description: 'The agent and its new key.' })
  @ApiConflictResponse({ description: 'TOO_MANY_KEYS' })
  @ApiBody({ type: NewKeyRequest, required: false })
  async rotate(
    @CallingPerson() person: Person,
    @Param('agentId') agentId: string,
    @Body() { keepOthers }: NewKeyRequest,
  ): Promise<NewKeyAnswer> {
    const agent = await this.owned.get(person.id, agentId);
    const apiKey = await this.keys.issue(agent.id, keepOthers);
    return { agent: await this.keys.describeOne(agent), apiKey };
  }

  @Delete(':agentId/keys/:keyId')
  @ApiOperation({ operationId: 'revokeMyAgentKey', summary: 'Revoke one key' })
  @ApiOkResponse({ type: KeyedAgentAnswer, description: 'The agent with the keys that it has left.' })
  async revoke(
    @CallingPerson() person: Person,
    @Param('agentId') agentId: string,
    @Param('keyId') keyId: string,
  ): Promise<KeyedAgentAnswer> {
    const agent = await this.owned.get(person.id, agentId);
    await this.keys.revoke(agent.id, keyId);
    return { agent: await this.keys.describeOne(agent) };
  }
}
