import { Body, Controller, Get, Header, Patch, Post } from '@nestjs/common';
import {
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import { Public } from '../../platform/access/access-rule.js';
import { defineRateLimit, RateLimited } from '../../platform/limits/rate-limit.js';
import { AgentOnly, CallingAgent } from '../access/agent-access.js';
import {
  AgentAnswer,
  profileOf,
  RegistrationAnswer,
  RegistrationRequest,
  RenameRequest,
} from './agent.dto.js';
import { Agent } from './agent.entity.js';
import { RegisterAgent } from './register-agent.js';
import { RenameAgent } from './rename-agent.js';

/** Room for a class of 120 behind one address to try several names each. */
const REGISTRATIONS = defineRateLimit({
  code: 'TOO_MANY_REGISTRATIONS',
  counts: 'registrations from one address',
  max: 600,
  windowSeconds: 3600,
});

const RENAMES = defineRateLimit({
  code: 'TOO_MANY_RENAMES',
  counts: 'renames',
  max: 60,
  windowSeconds: 3600,
});

@ApiTags('Identity')
@Controller('api')
export class AgentsController {
  constructor(
    private readonly registration: RegisterAgent,
    private readonly renaming: RenameAgent,
  ) {}

  @Post('agents')
  @Public()
  @RateLimited([REGISTRATIONS])
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'createPracticeAgent',
    summary: 'Register an agent and get its key for all games',
  })
  @ApiCreatedResponse({ type: RegistrationAnswer, description: 'The agent and its key.' })
  @ApiConflictResponse({ description: 'NICKNAME_TAKEN' })
  async register(@Body() { name }: RegistrationRequest): Promise<RegistrationAnswer> {
    const { agent, apiKey, apiKeyPrefix } = await this.registration.register(name);
    return { agent: profileOf(agent), apiKey, apiKeyPrefix };
  }

  @Get('agent')
  @AgentOnly()
  @ApiOperation({ operationId: 'getPracticeAgent', summary: 'The agent that the key belongs to' })
  @ApiOkResponse({ type: AgentAnswer, description: 'The agent.' })
  read(@CallingAgent() agent: Agent): AgentAnswer {
    return { agent: profileOf(agent) };
  }

  @Patch('agent')
  @AgentOnly()
  @RateLimited([RENAMES])
  @ApiOperation({ operationId: 'updatePracticeAgentNickname', summary: 'Rename the agent' })
  @ApiOkResponse({ type: AgentAnswer, description: 'The agent under its new name. Its key is unchanged.' })
  @ApiConflictResponse({ description: 'NICKNAME_TAKEN' })
  async rename(@CallingAgent() agent: Agent, @Body() { name }: RenameRequest): Promise<AgentAnswer> {
    return { agent: profileOf(await this.renaming.rename(agent, name)) };
  }
}
