import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiConflictResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { MatchId } from '../../games/poker/match-id.js';
import { PokerMatchView } from '../../games/poker/schemas/match.dto.js';
import { AbortMatch } from '../../games/poker/upkeep/abort-match.js';

@ApiTags('Admin: poker')
@Controller('api/admin/poker/matches/:id')
export class AdminPokerController {
  constructor(private readonly aborting: AbortMatch) {}

  @Post('abort')
  @HttpCode(200)
  @AdminOnly()
  @ApiOperation({
    operationId: 'abortPokerMatch',
    summary: 'End a match now',
    description: 'It becomes abandoned and stays off the leaderboard. Its finished hands keep their replay.',
  })
  @ApiOkResponse({ type: PokerMatchView, description: 'The match as it ended.' })
  @ApiConflictResponse({ description: 'MATCH_OVER' })
  abort(@MatchId() id: string): Promise<PokerMatchView> {
    return this.aborting.abort(id);
  }
}
