import { Controller, Get, Param, Query } from '@nestjs/common';
import {
  ApiConflictResponse,
  ApiNotFoundResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { Public } from '../../../platform/access/access-rule.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { doorSchema } from '../documents/door-schemas.js';
import { DOOR_REQUESTS } from '../entry/door-limits.js';
import type { MatchPage, MatchSummary, QualifierReplay, SeatPage } from './history-schemas.js';
import { MatchListQuery, PastViewsQuery, QualifierPastViews, SeatListQuery } from './history.dto.js';
import { MatchHistory } from './match-history.js';
import { pastViewsOf } from './past-views.js';
import { replayOf } from './public-views.js';

/** Each read plays a whole match again. */
const REPLAY_READS = defineRateLimit({
  code: 'QUALIFIER_REPLAY_RATE',
  counts: 'Qualifier replays for one address',
  max: 1200,
  windowSeconds: 60,
});

@ApiTags('Qualifier')
@Controller()
export class HistoryController {
  constructor(private readonly history: MatchHistory) {}

  @Get('v1/matches')
  @Public()
  @ApiOperation({ operationId: 'listQualifierMatches', summary: 'Matches, newest first' })
  @ApiOkResponse({ schema: doorSchema('QualifierMatchPage'), description: 'A page of matches.' })
  list(@Query() query: MatchListQuery): Promise<MatchPage> {
    return this.history.list(query);
  }

  @Get('v1/matches/:matchId')
  @Public()
  @ApiOperation({
    operationId: 'getQualifierMatch',
    summary: "A match's seed hash and, once it has ended, its placings",
  })
  @ApiOkResponse({ schema: doorSchema('QualifierMatchSummary'), description: 'The match.' })
  @ApiNotFoundResponse({ description: 'NO_SUCH_MATCH' })
  summary(@Param('matchId') matchId: string): Promise<MatchSummary> {
    return this.history.summary(matchId);
  }

  @Get('v1/matches/:matchId/replay')
  @Public()
  @RateLimited([REPLAY_READS])
  @ApiOperation({ operationId: 'getQualifierReplay', summary: 'Every turn of an ended match, with diaries' })
  @ApiOkResponse({
    schema: doorSchema('QualifierReplay'),
    description: 'Enough to draw the match, and to check it.',
  })
  @ApiNotFoundResponse({ description: 'NO_SUCH_MATCH' })
  @ApiConflictResponse({ description: 'MATCH_NOT_ENDED' })
  async replay(@Param('matchId') matchId: string): Promise<QualifierReplay> {
    return replayOf(await this.history.endedMatch(matchId));
  }

  @Get('api/qualifier/matches/:matchId/views')
  @Public()
  @RateLimited([REPLAY_READS])
  @ApiOperation({
    operationId: 'getQualifierViews',
    summary: 'What one contestant was shown in each turn of an ended match',
  })
  @ApiOkResponse({ type: QualifierPastViews, description: 'Speech that moderation withholds is left out.' })
  @ApiNotFoundResponse({ description: 'NO_SUCH_MATCH' })
  @ApiConflictResponse({ description: 'MATCH_NOT_ENDED' })
  async views(
    @Param('matchId') matchId: string,
    @Query() { contestant }: PastViewsQuery,
  ): Promise<QualifierPastViews> {
    return { views: pastViewsOf(await this.history.endedMatch(matchId), contestant) };
  }

  @Get('api/qualifier/seats')
  @AgentOnly()
  @RateLimited([DOOR_REQUESTS])
  @ApiOperation({ operationId: 'listQualifierSeats', summary: "This agent's seats, newest first" })
  @ApiOkResponse({
    schema: doorSchema('QualifierSeatPage'),
    description: 'A page of seats, private tables included.',
  })
  seats(@CallingAgent() agent: Agent, @Query() query: SeatListQuery): Promise<SeatPage> {
    return this.history.seatsOf(agent.id, query);
  }
}
