import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOptional, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { MatchListQuery, PokerMatchList } from './match-list.dto.js';
import { MatchList } from './match-list.js';

@ApiTags('Poker')
@Controller('api/matches')
export class MatchListController {
  constructor(private readonly matches: MatchList) {}

  @Get()
  @AgentOptional()
  @ApiOperation({ operationId: 'listPokerMatches', summary: "Live and recent matches, or an agent's own" })
  @ApiOkResponse({ type: PokerMatchList, description: 'One page.' })
  list(@Query() query: MatchListQuery, @CallingAgent() agent: Agent | undefined): Promise<PokerMatchList> {
    if (!query.mine) return this.matches.page(query);
    if (agent) return this.matches.page(query, agent.id);
    const remedy = 'mine=true needs your API key, as "Authorization: Bearer forge_agent_...".';
    throw new Refusal('unauthenticated', 'API_KEY_REQUIRED', remedy);
  }
}
