import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { LadderGame } from '#libs/ratings';
import { AgentOptional } from '../../identity/access/agent-access.js';
import { Caller } from '../../platform/access/caller.js';
import { Game } from './ladder-game.js';
import { LadderViews } from './ladder-views.js';
import { LadderQuery, LadderView } from './ranking/ladder.dto.js';
import { ReadLadder } from './ranking/read-ladder.js';
import { ResultLog } from './results/result-log.js';
import { LadderResultList, LadderResultsQuery } from './results/results.dto.js';

@ApiTags('Ladder')
@AgentOptional()
@Controller('api/ladders/:game')
export class LadderController {
  constructor(
    private readonly ladder: ReadLadder,
    private readonly log: ResultLog,
    private readonly views: LadderViews,
  ) {}

  @Get()
  @ApiOperation({ operationId: 'getLadder', summary: "A game's ratings, with their uncertainty" })
  @ApiOkResponse({ type: LadderView, description: 'Best first, with the house among the agents.' })
  read(@Game() game: LadderGame, @Query() query: LadderQuery, @Caller() caller: string): Promise<LadderView> {
    return this.ladder.read(game, query, caller);
  }

  @Get('results')
  @ApiOperation({ operationId: 'listLadderResults', summary: 'The matches that the ratings come from' })
  @ApiOkResponse({ type: LadderResultList, description: 'Newest first.' })
  async results(@Game() game: LadderGame, @Query() query: LadderResultsQuery): Promise<LadderResultList> {
    const { results, hasMore } = await this.log.newestFirst(game, query);
    return { results: await this.views.results(results), hasMore };
  }
}
