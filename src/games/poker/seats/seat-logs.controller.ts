import { Controller, Get, Header, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AnswersTranscript, transcriptFile } from '../../../players/transcripts/transcript-route.js';
import { MatchId } from '../match-id.js';
import type { Credentials } from './claim-seat.js';
import { SeatAccess, SeatCredentials } from './seat-access.js';
import { PokerSeatLogs, SeatLogsQuery } from './seat-logs.dto.js';
import { SeatLogs } from './seat-logs.js';

@ApiTags('Poker')
@Controller('api/matches/:id')
export class SeatLogsController {
  constructor(private readonly logs: SeatLogs) {}

  @Get('logs')
  @SeatAccess()
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'getPokerSeatLogs', summary: "A seat's log lines, faults and model usage" })
  @ApiOkResponse({ type: PokerSeatLogs, description: 'For the whole match so far.' })
  read(
    @MatchId() id: string,
    @Query() { seat }: SeatLogsQuery,
    @SeatCredentials() credentials: Credentials,
  ): Promise<PokerSeatLogs> {
    return this.logs.forHolder(id, seat, credentials);
  }

  @Get('transcripts')
  @SeatAccess()
  @ApiOperation({ operationId: 'getPokerSeatTranscripts', summary: 'Every model call that a seat has made' })
  @AnswersTranscript()
  async transcript(
    @MatchId() id: string,
    @Query() { seat }: SeatLogsQuery,
    @SeatCredentials() credentials: Credentials,
  ): Promise<StreamableFile> {
    return transcriptFile(await this.logs.transcript(id, seat, credentials));
  }
}
