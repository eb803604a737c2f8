import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOptional } from '../../identity/access/agent-access.js';
import { PageQuery } from '../../platform/http/paging.js';
import { PracticeTotals } from '../../games/poker/statistics/practice-totals.js';
import { PokerLeaderboard } from './poker-leaderboard.dto.js';

@ApiTags('Poker')
@Controller('api/leaderboard')
export class PokerLeaderboardController {
  constructor(private readonly totals: PracticeTotals) {}

  @Get()
  @AgentOptional()
  @ApiOperation({
    operationId: 'getPokerLeaderboard',
    summary: 'Players ranked over finished practice matches',
  })
  @ApiOkResponse({ type: PokerLeaderboard, description: 'The highest profit ratio first.' })
  async read(@Query() { limit, offset }: PageQuery): Promise<PokerLeaderboard> {
    const totals = await this.totals.byProfitRatio(limit, offset);
    return { entries: totals.map((entry, index) => ({ rank: offset + index + 1, ...entry })) };
  }
}
