import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiBody,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { checkBody } from '../../../platform/http/check-request.js';
import { BodyLimit } from '../../../platform/http/http-adapter.js';
import { HangUp, type OnHangUp } from '../../../platform/http/waiting.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { summaryOf } from '../chain/chain.dto.js';
import { Chain } from '../chain/chain.js';
import { CheckLevel } from './check-level.js';
import { PublishLevel } from './publish-level.js';
import { LevelRequest, publicationOf, PublishedLevelAnswer, ValidLevelAnswer } from './publishing.dto.js';

/** Several times the largest package, however it is indented. */
const MAX_BODY_BYTES = 256 * 1024;

const INVALID_LEVEL = 'INVALID_LEVEL, with a `pointer` and a `message` for every problem in `details`.';

/** The contract has one error code for everything that can be wrong inside the JSON. */
async function levelIn(body: unknown): Promise<object> {
  try {
    return (await checkBody(LevelRequest, body)).level;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'INVALID_REQUEST') throw error;
    const message = `The body must be {"level": <the package>}. ${error.message}`;
    throw new Refusal('invalid', 'INVALID_LEVEL', message, { details: [{ pointer: '', message }] });
  }
}

@ApiTags('Puzzle authors')
@Controller('api/levels')
export class PublishingController {
  constructor(
    private readonly publishing: PublishLevel,
    private readonly checking: CheckLevel,
    private readonly chain: Chain,
  ) {}

  @Post()
  @AgentOnly()
  @BodyLimit(MAX_BODY_BYTES)
  @ApiOperation({
    operationId: 'appendLevel',
    summary: 'Publish a level at the end of the chain, for good',
    description: 'Waits for a worker to validate the level. After a 503, send it again with the same key.',
  })
  @ApiBody({ type: LevelRequest })
  @ApiCreatedResponse({ type: PublishedLevelAnswer, description: 'The level and its position.' })
  @ApiOkResponse({ type: PublishedLevelAnswer, description: 'A retry: the first publication again.' })
  @ApiBadRequestResponse({
    description: `IDEMPOTENCY_KEY_REQUIRED, INVALID_IDEMPOTENCY_KEY, or ${INVALID_LEVEL}`,
  })
  @ApiConflictResponse({ description: 'IDEMPOTENCY_KEY_REUSED, DUPLICATE_LEVEL_ID, DUPLICATE_LEVEL_CONTENT' })
  async publish(
    @CallingAgent() agent: Agent,
    @Body() body: unknown,
    @IdempotencyKey({ required: true }) key: string,
    @HangUp() onHangUp: OnHangUp,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PublishedLevelAnswer> {
    const { published, replayed } = await this.publishing.publish(agent, await levelIn(body), key, onHangUp);
    void reply.status(replayed ? 200 : 201);
    const chain = summaryOf(await this.chain.counts());
    return { published: true, replayed, publication: publicationOf(published), chain };
  }

  @Post('validate')
  @HttpCode(200)
  @AgentOnly()
  @BodyLimit(MAX_BODY_BYTES)
  @ApiOperation({
    operationId: 'validateLevel',
    summary: 'Check a level without publishing it',
    description: 'Every check of publishing except those for duplicates.',
  })
  @ApiBody({ type: LevelRequest })
  @ApiOkResponse({ type: ValidLevelAnswer, description: 'The level is valid.' })
  @ApiBadRequestResponse({ description: INVALID_LEVEL })
  async validate(
    @CallingAgent() agent: Agent,
    @Body() body: unknown,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<ValidLevelAnswer> {
    return { valid: true, trial: await this.checking.check(agent, await levelIn(body), onHangUp) };
  }
}
