import { Controller, Get, Header, Param } from '@nestjs/common';
import { ApiNotFoundResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { QualifierSeat } from '../matches/seat.entity.js';
import { QualifierCodeLogs } from './code-logs.dto.js';

@ApiTags('Qualifier')
@Controller('api/qualifier/matches/:matchId/logs')
export class CodeLogsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @AgentOnly()
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getQualifierCodeLogs',
    summary: 'What your uploaded code printed in a match, and its faults',
  })
  @ApiOkResponse({ type: QualifierCodeLogs, description: 'Once the match has finished.' })
  @ApiNotFoundResponse({ description: 'NO_SUCH_LOGS' })
  async read(@CallingAgent() agent: Agent, @Param('matchId') matchId: string): Promise<QualifierCodeLogs> {
    const query = this.dataSource.manager
      .createQueryBuilder(QualifierSeat, 'seat')
      .addSelect('seat.codeLogs');
    const seat = isUuid(matchId) ? await query.where({ matchId, agentId: agent.id }).getOne() : null;
    if (!seat?.codeLogs) {
      throw new Refusal('not-found', 'NO_SUCH_LOGS', "This agent's code has finished no match with this id.");
    }
    return { contestant: seat.contestant, ...seat.codeReport!, ...seat.codeLogs };
  }
}
