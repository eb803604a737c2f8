import { Body, Controller, Get, Header, HttpCode, Post, Query } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiBody,
  ApiConflictResponse,
  ApiExtraModels,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
  refs,
} from '@nestjs/swagger';
import { AgentOptional } from '../../../identity/access/agent-access.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../../platform/http/waiting.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { MatchId } from '../match-id.js';
import { PokerMatchView } from '../schemas/match.dto.js';
import { PokerSeatView } from '../schemas/seat-view.dto.js';
import type { Credentials } from '../seats/claim-seat.js';
import { SeatAccess, SeatCredentials } from '../seats/seat-access.js';
import { Act } from './act.js';
import { Advance } from './advance.js';
import { keyedAct } from './keyed-act.js';
import { PokerAct, ViewQuery } from './play.dto.js';
import { ViewMatch } from './view-match.js';

const EITHER_VIEW = { oneOf: refs(PokerSeatView, PokerMatchView) };

const ACT_EXAMPLES = {
  fold: { summary: 'Fold, with the key in X-Seat-Key', value: { action: 'fold' } },
  auto: { summary: "Advance the platform's seats by one decision", value: { auto: true, steps: 1 } },
};

@ApiTags('Poker')
@ApiExtraModels(PokerSeatView, PokerMatchView)
@Controller('api/matches/:id')
export class PlayController {
  constructor(
    private readonly views: ViewMatch,
    private readonly acting: Act,
    private readonly advancing: Advance,
  ) {}

  @Get()
  @AgentOptional()
  @ApiOperation({
    operationId: 'getPokerMatch',
    summary: 'A match as a spectator sees it',
    description: 'With wait, it holds until the match ends.',
  })
  @ApiOkResponse({ type: PokerMatchView, description: 'The public state. It has no hole cards.' })
  read(
    @MatchId() id: string,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<PokerMatchView> {
    return this.views.asSpectator(id, { seconds: wait, onHangUp });
  }

  @Get('view')
  @SeatAccess()
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getPokerView',
    summary: 'A match as one seat sees it',
    description: 'With wait, it holds until the seat must act or the match ends.',
  })
  @ApiOkResponse({ schema: EITHER_VIEW, description: "The seat's view, or with no seat the spectator's." })
  view(
    @MatchId() id: string,
    @Query() { seat, wait }: ViewQuery,
    @SeatCredentials() credentials: Credentials,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<PokerSeatView | PokerMatchView> {
    const waiting = { seconds: wait, onHangUp };
    if (seat === undefined) return this.views.asSpectator(id, waiting);
    return this.views.asSeat(id, seat, credentials, waiting);
  }

  @Post('act')
  @HttpCode(200)
  @SeatAccess()
  @ApiOperation({
    operationId: 'actInPokerMatch',
    summary: "Play an action, or advance the platform's seats",
    description: 'With wait, an action holds until the seat must act again or the match ends.',
  })
  @ApiBody({ type: PokerAct, examples: ACT_EXAMPLES })
  @ApiOkResponse({
    schema: EITHER_VIEW,
    description: "The seat's next view, or for auto alone the spectator's.",
  })
  @ApiBadRequestResponse({ description: 'ILLEGAL_ACTION, which lists legalActions.' })
  @ApiConflictResponse({
    description: 'OUT_OF_TURN, STALE_VERSION, TURN_EXPIRED, NOT_STARTED, SEAT_RUNS_ITSELF or MATCH_OVER.',
  })
  act(
    @MatchId() id: string,
    @Body() sent: PokerAct,
    @Query() { wait }: WaitQuery,
    @SeatCredentials() credentials: Credentials,
    @HangUp() onHangUp: OnHangUp,
    @IdempotencyKey() key: string | undefined,
  ): Promise<PokerSeatView | PokerMatchView> {
    const attempt = key === undefined ? undefined : keyedAct(id, sent, credentials, key);
    const { action, amount, seat, version, auto, steps } = sent;
    if (action) {
      const move = { action, amount, seat, version, auto, steps };
      return this.acting.play(id, move, credentials, { seconds: wait, onHangUp }, attempt);
    }
    if (auto) return this.advancing.advance(id, sent, onHangUp, attempt);
    throw new Refusal('invalid', 'ACTION_REQUIRED', 'Send an action, or "auto": true.');
  }
}
