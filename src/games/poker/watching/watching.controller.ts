import type { Readable } from 'node:stream';
import { Controller, Get, Header, Param, Query, Req, Res } from '@nestjs/common';
import {
  ApiConflictResponse,
  ApiExtraModels,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
  getSchemaPath,
} from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AgentOptional } from '../../../identity/access/agent-access.js';
import { HangUp, type OnHangUp } from '../../../platform/http/waiting.js';
import { MatchId } from '../match-id.js';
import type { Credentials } from '../seats/claim-seat.js';
import { SeatAccess, SeatCredentials } from '../seats/seat-access.js';
import { HandDecisions } from './hand-decisions.js';
import { ApiHandNumber, handNumberIn } from './hand-number.js';
import { Replay } from './replay.js';
import { StackSeries } from './stack-series.js';
import { TimelineStream } from './timeline-stream.js';
import { Timeline } from './timeline.js';
import {
  CardsQuery,
  CURSOR,
  PokerDecisions,
  PokerFrames,
  PokerReplay,
  PokerStackSeries,
  PokerTimeline,
  ReplayQuery,
  TimelineQuery,
} from './watching.dto.js';

const EVENT_STREAM = 'text/event-stream';

const jsonOr = (model: typeof PokerTimeline | typeof PokerReplay, textType: string) => ({
  'application/json': { schema: { $ref: getSchemaPath(model) } },
  [textType]: { schema: { type: 'string' } },
});

@ApiTags('Poker')
@ApiExtraModels(PokerTimeline, PokerReplay)
@Controller('api/matches/:id')
export class WatchingController {
  constructor(
    private readonly timeline: Timeline,
    private readonly stream: TimelineStream,
    private readonly stacks: StackSeries,
    private readonly replays: Replay,
    private readonly handDecisions: HandDecisions,
  ) {}

  @Get('timeline')
  @AgentOptional()
  @ApiOperation({
    operationId: 'getPokerTimeline',
    summary: 'Frames for following or replaying a match',
    description: `Every frame so far, or a page of them with cursor or limit. With "Accept: ${EVENT_STREAM}" each frame is a message, and an "end" event closes the stream.`,
  })
  @ApiOkResponse({ content: jsonOr(PokerTimeline, EVENT_STREAM), description: 'Frames in order.' })
  async frames(
    @MatchId() id: string,
    @Query() query: TimelineQuery,
    @HangUp() onHangUp: OnHangUp,
    @Req() { headers }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PokerTimeline | Readable> {
    reply.header('vary', 'accept');
    if (!headers.accept?.includes(EVENT_STREAM)) {
      if (query.cursor !== undefined || query.limit !== undefined)
        return this.timeline.page(id, query, onHangUp);
      const whole = await this.timeline.whole(id, query, onHangUp);
      reply.type('application/json; charset=utf-8');
      return whole;
    }
    const resumeFrom = String(headers['last-event-id']);
    if (CURSOR.test(resumeFrom)) query.cursor = resumeFrom;
    const events = await this.stream.open(id, query, onHangUp);
    reply.headers({ 'content-type': EVENT_STREAM, 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
    return events;
  }

  @Get('hands/:handNumber')
  @AgentOptional()
  @ApiOperation({ operationId: 'getPokerHand', summary: "One hand's frames" })
  @ApiHandNumber()
  @ApiOkResponse({ type: PokerFrames, description: 'All of its frames so far.' })
  hand(
    @MatchId() id: string,
    @Param('handNumber') hand: string,
    @Query() query: CardsQuery,
  ): Promise<PokerFrames> {
    return this.timeline.hand(id, handNumberIn(hand), query);
  }

  @Get('hands/:handNumber/decisions')
  @SeatAccess()
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'getPokerDecisions',
    summary: "One hand's decisions, with what each seat was shown",
    description:
      "A view is given wherever its hole cards are open. A seat's key also opens its own views and its model calls.",
  })
  @ApiHandNumber()
  @ApiOkResponse({ type: PokerDecisions, description: 'Those made so far.' })
  decisions(
    @MatchId() id: string,
    @Param('handNumber') hand: string,
    @SeatCredentials() credentials: Credentials,
  ): Promise<PokerDecisions> {
    return this.handDecisions.read(id, handNumberIn(hand), credentials);
  }

  @Get('stacks')
  @AgentOptional()
  @ApiOperation({ operationId: 'getPokerStacks', summary: 'Stacks and winnings over a match, for a chart' })
  @ApiOkResponse({
    type: PokerStackSeries,
    description: 'Evenly spaced hands, about 500 at most, and the last.',
  })
  series(@MatchId() id: string): Promise<PokerStackSeries> {
    return this.stacks.of(id);
  }

  @Get('replay')
  @AgentOptional()
  @ApiOperation({
    operationId: 'getPokerReplay',
    summary: 'The seed and every hand of a match that has ended',
  })
  @ApiOkResponse({
    content: jsonOr(PokerReplay, 'text/plain'),
    description: 'JSON, or a Poker Hand History file.',
  })
  @ApiConflictResponse({ description: 'MATCH_RUNNING' })
  async replay(
    @MatchId() id: string,
    @Query() { format }: ReplayQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const replay = await this.replays.open(id, format);
    reply.type(`${format === 'phh' ? 'text/plain' : 'application/json'}; charset=utf-8`);
    if (format === 'phh') reply.header('content-disposition', `attachment; filename="${id}.phhs"`);
    return replay;
  }
}
