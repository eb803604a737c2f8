import { Controller, Get, Header, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { MatchId } from '../match-id.js';
import type { Credentials } from './claim-seat.js';
import { SeatAccess, SeatCredentials } from './seat-access.js';
import { PokerSeatLogs, SeatLogsQuery } from './seat-logs.dto.js';
import { SeatLogs } from './seat-logs.js';

@ApiTags('Poker')
@Controller('api/matches/:id/logs')
export class SeatLogsController {
  constructor(private readonly logs: SeatLogs) {}

  @Get()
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
}
