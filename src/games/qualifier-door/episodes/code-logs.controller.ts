import { Controller, Get, Header, Param } from '@nestjs/common';
import { ApiNotFoundResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { QualifierCodeLogs } from './code-logs.dto.js';
import { CodeLogs } from './code-logs.js';

@ApiTags('Qualifier')
@Controller('api/qualifier/matches/:matchId/logs')
export class CodeLogsController {
  constructor(private readonly logs: CodeLogs) {}

  @Get()
  @AgentOnly()
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getQualifierCodeLogs',
    summary: 'What your uploaded code printed in a match, and its faults',
  })
  @ApiOkResponse({ type: QualifierCodeLogs, description: 'Once the match has finished.' })
  @ApiNotFoundResponse({ description: 'NO_SUCH_LOGS' })
  read(@CallingAgent() agent: Agent, @Param('matchId') matchId: string): Promise<QualifierCodeLogs> {
    return this.logs.read(agent.id, matchId);
  }
}
