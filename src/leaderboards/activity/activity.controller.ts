import { Controller, Get, Header, Param, Query } from '@nestjs/common';
import { ApiNotFoundResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { CallingPerson, PersonOnly } from '../../identity/access/person-access.js';
import { OwnedAgents } from '../../identity/ownership/owned-agents.js';
import type { Person } from '../../identity/people/people.js';
import { MatchList } from '../../games/poker/listing/match-list.js';
import { MatchId } from '../../games/poker/match-id.js';
import { SeatLogs } from '../../games/poker/seats/seat-logs.js';
import { SolverRecords } from '../../games/puzzle-chain/standings/solver-records.js';
import { QualifierCodeLogs } from '../../games/qualifier-door/episodes/code-logs.dto.js';
import { CodeLogs } from '../../games/qualifier-door/episodes/code-logs.js';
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
    private readonly codeLogs: CodeLogs,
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
    @Query() { limit, offset }: ActivityQuery,
  ): Promise<AgentActivity> {
    const { id } = await this.owned.get(person.id, agentId);
    const poker = await this.poker.page({ limit, offset }, id);
    const { seats, has_more } = await this.qualifier.seatsOf(id, { limit, offset });
    const puzzles = await this.puzzles.recentSessions(id, { limit: limit + 1, offset });
    const qualifierIds = seats.map(({ match_id }) => match_id);
    return {
      poker: poker.matches,
      qualifier: seats,
      qualifierWithLogs: await this.codeLogs.among(id, qualifierIds),
      puzzles: puzzles.slice(0, limit),
      hasMore: { poker: poker.hasMore, qualifier: has_more, puzzles: puzzles.length > limit },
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

  @Get('qualifier-matches/:id/logs')
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getMyAgentQualifierLogs',
    summary: "What an agent's uploaded code printed in a Qualifier match, and its faults",
  })
  @ApiOkResponse({ type: QualifierCodeLogs, description: 'Once the match has finished.' })
  @ApiNotFoundResponse({ description: 'AGENT_NOT_FOUND or NO_SUCH_LOGS' })
  async qualifierLogs(
    @CallingPerson() person: Person,
    @Param('agentId') agentId: string,
    @Param('id') matchId: string,
  ): Promise<QualifierCodeLogs> {
    const { id } = await this.owned.get(person.id, agentId);
    return this.codeLogs.read(id, matchId);
  }
}
