import { Controller, Get, Header, Param, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { CallingPerson, PersonOnly } from '../../identity/access/person-access.js';
import { OwnedAgents } from '../../identity/ownership/owned-agents.js';
import type { Person } from '../../identity/people/people.js';
import { MatchList } from '../../games/poker/listing/match-list.js';
import { MatchId } from '../../games/poker/match-id.js';
import { SeatLogs } from '../../games/poker/seats/seat-logs.js';
import { SolverRecords } from '../../games/puzzle-chain/standings/solver-records.js';
import { MatchHistory } from '../../games/qualifier-door/history/match-history.js';
import { ActivityQuery, AgentActivity, AgentMatchLogs } from './activity.dto.js';

@ApiTags('My agents')
@PersonOnly()
@Controller('api/me/agents/:agentId')
export class ActivityController {
  constructor(
    private readonly owned: OwnedAgents,
    private readonly poker: MatchList,
    private readonly seatLogs: SeatLogs,
    private readonly qualifier: MatchHistory,
    private readonly puzzles: SolverRecords,
  ) {}

  @Get('activity')
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getMyAgentActivity',
    summary: "An agent's latest matches and puzzle sessions",
  })
  @ApiOkResponse({ type: AgentActivity, description: 'Newest first in each game.' })
  async read(
    @CallingPerson() person: Person,
    @Param('agentId') agentId: string,
    @Query() { limit }: ActivityQuery,
  ): Promise<AgentActivity> {
    const { id } = await this.owned.get(person.id, agentId);
    return {
      poker: (await this.poker.page({ limit, offset: 0 }, id)).matches,
      qualifier: (await this.qualifier.seatsOf(id, { limit, offset: 0 })).seats,
      puzzles: await this.puzzles.recentSessions(id, limit),
    };
  }

  @Get('matches/:id/logs')
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getMyAgentMatchLogs',
    summary: "An agent's logs and faults in a poker match",
  })
  @ApiOkResponse({
    type: AgentMatchLogs,
    description: "Its own seats and, in a match that it created, all that are not another agent's.",
  })
  async logs(
    @CallingPerson() person: Person,
    @Param('agentId') agentId: string,
    @MatchId() matchId: string,
  ): Promise<AgentMatchLogs> {
    const { id } = await this.owned.get(person.id, agentId);
    return { seats: await this.seatLogs.ofAgent(matchId, id) };
  }
}
