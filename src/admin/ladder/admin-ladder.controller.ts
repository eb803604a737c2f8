import { Body, Controller, Delete, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiBody, ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { LadderGame } from '#libs/ratings';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { Game } from '../../competitions/ladder/ladder-game.js';
import { LadderViews } from '../../competitions/ladder/ladder-views.js';
import { LadderQuery, LadderView } from '../../competitions/ladder/ranking/ladder.dto.js';
import { ReadLadder } from '../../competitions/ladder/ranking/read-ladder.js';
import { Recompute } from '../../competitions/ladder/results/recompute.js';
import { LadderResultView } from '../../competitions/ladder/results/results.dto.js';
import { TakeInResults } from '../../competitions/ladder/results/take-in-results.js';
import { MatchId } from '../../games/poker/match-id.js';
import { FrozenStandings } from '../../leaderboards/frozen/frozen.dto.js';
import { FreezeRequest, VoidRequest } from './admin-ladder.dto.js';
import { FinalStandings } from './final-standings.js';

@ApiTags('Admin: ladder')
@AdminOnly()
@Controller('api/admin')
export class AdminLadderController {
  constructor(
    private readonly results: TakeInResults,
    private readonly recompute: Recompute,
    private readonly ladders: ReadLadder,
    private readonly views: LadderViews,
    private readonly standings: FinalStandings,
  ) {}

  @Put('ladders/:game/results/:id/void')
  @ApiOperation({ operationId: 'voidLadderResult', summary: 'Void a rated match, and recompute its ladder' })
  @ApiOkResponse({
    type: LadderResultView,
    description: 'The ratings are now as if it had never been played.',
  })
  void(
    @Game() game: LadderGame,
    @MatchId() id: string,
    @Body() { reason }: VoidRequest,
  ): Promise<LadderResultView> {
    return this.setVoid(game, id, reason);
  }

  @Delete('ladders/:game/results/:id/void')
  @ApiOperation({ operationId: 'restoreLadderResult', summary: 'Let a void match count again' })
  @ApiOkResponse({ type: LadderResultView, description: 'Its ladder has been recomputed.' })
  restore(@Game() game: LadderGame, @MatchId() id: string): Promise<LadderResultView> {
    return this.setVoid(game, id, null);
  }

  @Post('ladders/:game/recompute')
  @HttpCode(200)
  @ApiOperation({ operationId: 'recomputeLadder', summary: 'Rate a game again from its first result' })
  @ApiOkResponse({ type: LadderView, description: 'The top of the ladder.' })
  async recomputeAll(@Game() game: LadderGame): Promise<LadderView> {
    await this.recompute.all(game);
    return this.ladders.read(game, new LadderQuery());
  }

  @Post('standings')
  @ApiOperation({
    operationId: 'freezeStandings',
    summary: 'Freeze and publish the standings of all three games',
    description:
      'Play goes on. `from` and `until` apply to the ladders; the puzzle chain is taken as it stands.',
  })
  @ApiBody({
    type: FreezeRequest,
    examples: {
      'All play so far': { value: { title: 'Final standings' } },
      'One period': {
        value: { title: 'Spring cup', from: '2026-03-01T09:00:00Z', until: '2026-03-08T18:00:00Z' },
      },
    },
  })
  @ApiCreatedResponse({ type: FrozenStandings, description: 'Public at GET /api/standings/{id}.' })
  freeze(@Body() { title, from, until }: FreezeRequest): Promise<FrozenStandings> {
    return this.standings.freeze(title, { from, until });
  }

  @Delete('standings/:id')
  @ApiOperation({ operationId: 'withdrawStandings', summary: 'Take frozen standings down' })
  @ApiOkResponse({ type: FrozenStandings, description: 'What was taken down.' })
  withdraw(@Param('id') id: string): Promise<FrozenStandings> {
    return this.standings.withdraw(id);
  }

  private async setVoid(game: LadderGame, id: string, reason: string | null): Promise<LadderResultView> {
    await this.results.catchUp(game);
    const [view] = await this.views.results([await this.recompute.withVoid(game, id, reason)]);
    return view!;
  }
}
