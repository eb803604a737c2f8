import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../platform/access/access-rule.js';
import { PageQuery } from '../../platform/http/paging.js';
import { ChainPositions, PuzzleLeaderboards, PuzzleLeaderboardsQuery } from './puzzle-leaderboards.dto.js';
import { ReadPuzzleLeaderboards } from './read-puzzle-leaderboards.js';

@ApiTags('Puzzle chain')
@Controller('api')
export class PuzzleLeaderboardsController {
  constructor(private readonly leaderboards: ReadPuzzleLeaderboards) {}

  @Get('leaderboards')
  @Public()
  @ApiOperation({
    operationId: 'getLeaderboards',
    summary: 'Solvers, authors and activity in the puzzle chain',
  })
  @ApiOkResponse({ type: PuzzleLeaderboards, description: 'A level appears only as its position.' })
  read(@Query() query: PuzzleLeaderboardsQuery): Promise<PuzzleLeaderboards> {
    return this.leaderboards.read(query);
  }

  @Get('leaderboards/positions')
  @Public()
  @ApiOperation({
    operationId: 'listChainPositions',
    summary: 'Solves and the first solver at each position',
  })
  @ApiOkResponse({ type: ChainPositions, description: 'In the order of the chain.' })
  chain(@Query() page: PageQuery): Promise<ChainPositions> {
    return this.leaderboards.chain(page);
  }
}
