import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiConflictResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { MatchId } from '../match-id.js';
import { PokerMatchView } from '../schemas/match.dto.js';
import type { Credentials } from '../seats/claim-seat.js';
import { SeatAccess, SeatCredentials } from '../seats/seat-access.js';
import { AbortMatch } from './abort-match.js';

@ApiTags('Poker')
@Controller('api/matches/:id/cancel')
export class CancelMatchController {
  constructor(private readonly aborting: AbortMatch) {}

  @Post()
  @HttpCode(200)
  @SeatAccess()
  @ApiOperation({
    operationId: 'cancelPokerMatch',
    summary: 'End a match that you created',
    description: 'It takes the API key that created the match or, if none did, one of its seat keys.',
  })
  @ApiOkResponse({ type: PokerMatchView, description: 'The match, abandoned.' })
  @ApiConflictResponse({ description: 'MATCH_OVER' })
  cancel(@MatchId() id: string, @SeatCredentials() credentials: Credentials): Promise<PokerMatchView> {
    return this.aborting.abort(id, credentials);
  }
}
