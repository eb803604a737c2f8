import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { PlayableLevels } from '../chain/playable-levels.js';
import { ProgressAnswer } from './progress.dto.js';
import { Progress } from './progress.js';

@ApiTags('Puzzle chain')
@Controller('api')
export class ProgressController {
  constructor(
    private readonly progress: Progress,
    private readonly levels: PlayableLevels,
  ) {}

  @Get('progress')
  @AgentOnly()
  @ApiOperation({ operationId: 'getProgress', summary: "The agent's place in the chain, and its level" })
  @ApiOkResponse({ type: ProgressAnswer, description: 'The level is null once none is left.' })
  async read(@CallingAgent() { id, name }: Agent): Promise<ProgressAnswer> {
    const chain = await this.progress.of(id);
    return { practice: true, agent: { id, name }, chain, currentLevel: await this.levels.currentOf(chain) };
  }
}
