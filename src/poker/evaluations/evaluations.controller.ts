import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import {
  ApiAcceptedResponse,
  ApiBody,
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiTags,
} from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../identity/access/agent-access.js';
import { Agent } from '../../identity/agents/agent.entity.js';
import { BodyLimit } from '../../platform/http/http-adapter.js';
import { PageQuery } from '../../platform/http/paging.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../platform/http/waiting.js';
import { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { defineRateLimit, RateLimited } from '../../platform/limits/rate-limit.js';
import { CancelEvaluation } from './cancel-evaluation.js';
import { EvaluationDeal, EvaluationList, EvaluationView } from './reading/evaluation.dto.js';
import { OwnedEvaluations } from './reading/owned-evaluations.js';
import { StartEvaluationRequest } from './starting/start-evaluation.dto.js';
import { StartEvaluation } from './starting/start-evaluation.js';

/** Ten sources of the greatest length, with every character escaped as a surrogate pair. */
const MAX_BODY_BYTES = 8 * 2 ** 20;

const STARTS = defineRateLimit({
  code: 'TOO_MANY_NEW_EVALUATIONS',
  counts: 'requests to start an evaluation',
  max: 60,
  windowSeconds: 60,
});

const EXAMPLES = {
  policies: {
    summary: 'Two built-in policies',
    value: {
      candidate: { name: 'v2', policy: 'pressure' },
      baseline: { name: 'v1', policy: 'tight' },
      deals: 2000,
    },
  },
};

const EvaluationId = () => ApiParam({ name: 'id', schema: { type: 'string', format: 'uuid' } });

@ApiTags('Evaluations')
@Controller('api/evaluations')
export class EvaluationsController {
  constructor(
    private readonly starting: StartEvaluation,
    private readonly cancelling: CancelEvaluation,
    private readonly owned: OwnedEvaluations,
  ) {}

  @Post()
  @HttpCode(202)
  @AgentOnly()
  @RateLimited([STARTS])
  @BodyLimit(MAX_BODY_BYTES)
  @ApiOperation({
    operationId: 'startEvaluation',
    summary: 'Find out whether one poker player is better than another',
  })
  @ApiBody({ type: StartEvaluationRequest, examples: EXAMPLES })
  @ApiAcceptedResponse({ type: EvaluationView, description: 'It has started.' })
  async start(
    @Body() request: StartEvaluationRequest,
    @CallingAgent() agent: Agent,
    @IdempotencyKey() key: string | undefined,
  ): Promise<EvaluationView> {
    return this.owned.read(await this.starting.start(request, agent.id, key), agent.id);
  }

  @Get()
  @AgentOnly()
  @ApiOperation({ operationId: 'listEvaluations', summary: "The agent's evaluations" })
  @ApiOkResponse({ type: EvaluationList, description: 'A page of them, without their reports.' })
  list(@CallingAgent() agent: Agent, @Query() page: PageQuery): Promise<EvaluationList> {
    return this.owned.page(agent.id, page);
  }

  @Get(':id')
  @AgentOnly()
  @EvaluationId()
  @ApiOperation({
    operationId: 'getEvaluation',
    summary: "An evaluation's progress, and at the end its verdict",
  })
  @ApiOkResponse({ type: EvaluationView, description: 'With `wait`, as soon as it ends.' })
  read(
    @Param('id') id: string,
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<EvaluationView> {
    return this.owned.readWhenEnded(id, agent.id, wait, onHangUp);
  }

  @Post(':id/cancel')
  @HttpCode(200)
  @AgentOnly()
  @EvaluationId()
  @ApiOperation({ operationId: 'cancelEvaluation', summary: 'Stop an evaluation, without a verdict' })
  @ApiOkResponse({ type: EvaluationView, description: 'The evaluation. One that had ended is unchanged.' })
  cancel(@Param('id') id: string, @CallingAgent() agent: Agent): Promise<EvaluationView> {
    return this.cancelling.cancel(id, agent.id);
  }

  @Get(':id/deals/:deal')
  @AgentOnly()
  @EvaluationId()
  @ApiParam({ name: 'deal', schema: { type: 'integer', minimum: 1 } })
  @ApiOperation({
    operationId: 'getEvaluationDeal',
    summary: 'One of the deals in which the two differed most',
  })
  @ApiOkResponse({ type: EvaluationDeal, description: 'Both hands.' })
  deal(
    @Param('id') id: string,
    @Param('deal') deal: string,
    @CallingAgent() agent: Agent,
  ): Promise<EvaluationDeal> {
    return this.owned.deal(id, agent.id, deal);
  }
}
