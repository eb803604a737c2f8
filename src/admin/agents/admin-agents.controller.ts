import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiBody, ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { AgentStanding, type Standing } from '../../identity/agents/agent-standing.js';
import { FindAgents } from '../../identity/agents/find-agents.js';
import { AgentKeys } from '../../identity/keys/agent-keys.js';
import { NewKeyAnswer, NewKeyRequest } from '../../identity/keys/keys.dto.js';
import { checkBody } from '../../platform/http/check-request.js';
import {
  AgentRecordAnswer,
  AgentRecords,
  AgentSearchQuery,
  DeactivationRequest,
} from './admin-agents.dto.js';

@ApiTags('Admin: agents')
@AdminOnly()
@Controller('api/admin/agents')
export class AdminAgentsController {
  constructor(
    private readonly agents: FindAgents,
    private readonly standing: AgentStanding,
    private readonly keys: AgentKeys,
  ) {}

  @Get()
  @ApiOperation({ operationId: 'findAgents', summary: 'Find agents, with their owners and keys' })
  @ApiOkResponse({ type: AgentRecords, description: 'Newest first.' })
  async find(@Query() query: AgentSearchQuery): Promise<AgentRecords> {
    const { agents, total } = await this.agents.search(query);
    const keyed = await this.keys.describe(agents);
    return {
      agents: keyed.map((agent, index) => Object.assign(agent, { owner: agents[index]!.owner })),
      total,
    };
  }

  @Post(':agentId/deactivate')
  @HttpCode(200)
  @ApiOperation({
    operationId: 'deactivateAgent',
    summary: "Refuse an agent's API keys and seat keys until it is restored",
  })
  @ApiOkResponse({ type: AgentRecordAnswer, description: 'Every pod refuses the agent within two seconds.' })
  @ApiBody({ type: DeactivationRequest, required: false })
  async deactivate(@Param('agentId') agentId: string, @Body() body: unknown): Promise<AgentRecordAnswer> {
    await checkBody(DeactivationRequest, body);
    return this.change(agentId, { active: false });
  }

  @Post(':agentId/restore')
  @HttpCode(200)
  @ApiOperation({ operationId: 'restoreAgent', summary: 'Let a deactivated agent play again' })
  @ApiOkResponse({ type: AgentRecordAnswer, description: 'The keys that it had work again.' })
  restore(@Param('agentId') agentId: string): Promise<AgentRecordAnswer> {
    return this.change(agentId, { active: true });
  }

  @Delete(':agentId/owner')
  @ApiOperation({
    operationId: 'releaseAgent',
    summary: 'Take an agent from its owner, as after a wrongful claim',
  })
  @ApiOkResponse({ type: AgentRecordAnswer, description: 'Whoever holds one of its keys can now claim it.' })
  release(@Param('agentId') agentId: string): Promise<AgentRecordAnswer> {
    return this.change(agentId, { ownerId: null });
  }

  @Post(':agentId/keys')
  @ApiOperation({ operationId: 'replaceAgentKey', summary: 'Replace a lost or leaked key' })
  @ApiCreatedResponse({ type: NewKeyAnswer, description: 'The agent and its new key.' })
  @ApiBody({ type: NewKeyRequest, required: false })
  async replaceKey(
    @Param('agentId') agentId: string,
    @Body() { keepOthers }: NewKeyRequest,
  ): Promise<NewKeyAnswer> {
    const agent = await this.agents.byId(agentId);
    const apiKey = await this.keys.issue(agent.id, keepOthers);
    return { agent: await this.keys.describeOne(agent), apiKey };
  }

  private async change(agentId: string, standing: Standing): Promise<AgentRecordAnswer> {
    await this.standing.change((await this.agents.byId(agentId)).id, standing);
    const agent = await this.agents.byId(agentId);
    return { agent: Object.assign(await this.keys.describeOne(agent), { owner: agent.owner }) };
  }
}
