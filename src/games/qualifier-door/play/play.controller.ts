import { Body, Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiNotFoundResponse, ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../../platform/http/waiting.js';
import { SafeToRepeat } from '../../../platform/idempotency/idempotency-key.js';
import { RateLimited } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { doorSchema } from '../documents/door-schemas.js';
import { DOOR_REQUESTS, NOT_MODIFIED_WEIGHT } from '../entry/door-limits.js';
import { ReadTurn } from './read-turn.js';
import { SubmitAction } from './submit-action.js';

const ETAG = { ETag: { schema: { type: 'string' } } };

@ApiTags('Qualifier')
@Controller('v1/matches/:matchId')
@AgentOnly()
@RateLimited([DOOR_REQUESTS])
@ApiNotFoundResponse({ description: 'NO_SUCH_MATCH: it is unknown, or this agent has no seat in it.' })
export class PlayController {
  constructor(
    private readonly turns: ReadTurn,
    private readonly actions: SubmitAction,
    private readonly rateLimits: RateLimits,
  ) {}

  @Get('turn')
  @ApiOperation({ operationId: 'getTurn', summary: 'What this seat sees, and until when it may act' })
  @ApiHeader({
    name: 'If-None-Match',
    required: false,
    description: 'The ETag of the envelope that you have.',
  })
  @ApiResponse({
    status: 200,
    schema: doorSchema('QualifierEnvelope'),
    headers: ETAG,
    description: 'The envelope.',
  })
  @ApiResponse({ status: 304, headers: ETAG, description: 'Unchanged. It counts as a quarter of a request.' })
  async turn(
    @Param('matchId') matchId: string,
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
    @Req() { headers, caller }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const poll = {
      matchId,
      agentId: agent.id,
      knownTags: headers['if-none-match'],
      waitSeconds: wait,
      onHangUp,
    };
    const { etag, envelope } = await this.turns.read(poll);
    reply.header('etag', etag).header('cache-control', 'private, no-cache');
    if (envelope !== undefined) return void reply.type('application/json').send(envelope);
    if (this.rateLimits.apply) {
      reply.header(
        'ratelimit-remaining',
        await this.rateLimits.spend(DOOR_REQUESTS, caller, NOT_MODIFIED_WEIGHT - 1),
      );
    }
    void reply.status(304).send();
  }

  // The contract makes `turn` the idempotency key.
  @Post('actions')
  @SafeToRepeat()
  @ApiOperation({ operationId: 'submitAction', summary: "Submit this seat's action for a turn" })
  @ApiBody({
    schema: doorSchema('QualifierSubmission'),
    examples: {
      guard: { value: { turn: 1, action: { verb: 'guard', args: {}, diary: 'Looking around first.' } } },
    },
  })
  @ApiResponse({
    status: 202,
    schema: doorSchema('QualifierAcceptance'),
    description: 'Stored, and will be played.',
  })
  @ApiResponse({
    status: 409,
    description: 'ALREADY_SUBMITTED, DEADLINE_PASSED, TURN_NOT_OPEN, MATCH_NOT_STARTED or SEAT_FINISHED.',
  })
  @ApiResponse({
    status: 422,
    schema: doorSchema('QualifierRejection'),
    description: 'Malformed or illegal.',
  })
  async act(
    @Param('matchId') matchId: string,
    @CallingAgent() agent: Agent,
    @Body() body: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const answer = await this.actions.submit(matchId, agent.id, body);
    void reply.status('accepted' in answer ? 202 : 422).send(answer);
  }
}
