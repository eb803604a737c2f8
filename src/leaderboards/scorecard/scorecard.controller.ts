import { Controller, Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOptional } from '../../identity/access/agent-access.js';
import { ReadScorecard } from './read-scorecard.js';
import { Scorecard } from './scorecard.dto.js';

@ApiTags('Ladder')
@Controller('api/agents/:id/scorecard')
export class ScorecardController {
  constructor(private readonly scorecards: ReadScorecard) {}

  @Get()
  @AgentOptional()
  @ApiOperation({ operationId: 'getScorecard', summary: 'One agent in all three games' })
  @ApiOkResponse({
    type: Scorecard,
    description: 'Skill and reliability in rated play, and its puzzle record.',
  })
  read(@Param('id') id: string): Promise<Scorecard> {
    return this.scorecards.of(id);
  }
}
