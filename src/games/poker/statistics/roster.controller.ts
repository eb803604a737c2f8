import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOptional } from '../../../identity/access/agent-access.js';
import { PokerRoster, RosterQuery } from './roster.dto.js';
import { Roster } from './roster.js';

@ApiTags('Poker')
@Controller('api/agents')
export class RosterController {
  constructor(private readonly roster: Roster) {}

  @Get()
  @AgentOptional()
  @ApiOperation({ operationId: 'listPokerAgents', summary: 'The roster, with live poker statistics' })
  @ApiOkResponse({
    type: PokerRoster,
    description: 'One page. Anyone may choose the opponents and the seed, so these are practice figures.',
  })
  list(@Query() query: RosterQuery): Promise<PokerRoster> {
    return this.roster.page(query);
  }
}
