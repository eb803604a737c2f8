import { Body, Controller, Get, HttpCode, Param, Post, Query, type StreamableFile } from '@nestjs/common';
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
import { RateLimited } from '../../platform/limits/rate-limit.js';
import { MAX_PLAYERS_BODY_BYTES } from '../../players/player.dto.js';
import { AnswersTranscript, transcriptFile } from '../../players/transcripts/transcript-route.js';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import { RUN_STARTS } from '../runs/order-run.js';
import { RunReader } from '../runs/run-reader.js';
import { RunWriter } from '../runs/run-writer.js';
import { ObservationView, OwnRun } from '../runs/run.dto.js';
import { EVALUATION, type Evaluation } from './evaluation.js';
import { EvaluationDeal, EvaluationList, EvaluationObservations, EvaluationView } from './evaluation.dto.js';
import { summaryOf, viewOf } from './evaluation-views.js';
import { ReadObservations } from './read-observations.js';
import { StartEvaluationRequest } from './start-evaluation.dto.js';
import { StartEvaluation } from './start-evaluation.js';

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

const owned = (id: string, agent: Agent) => ({ kind: EVALUATION, id, agentId: agent.id });

const Numbered = (name: string) => ApiParam({ name, schema: { type: 'integer', minimum: 1 } });

@ApiTags('Evaluations')
@Controller('api/evaluations')
export class EvaluationsController {
  constructor(
    private readonly starting: StartEvaluation,
    private readonly reader: RunReader,
    private readonly writer: RunWriter,
    private readonly observations: ReadObservations,
    private readonly transcripts: Transcripts,
  ) {}

  @Post()
  @HttpCode(202)
  @AgentOnly()
  @RateLimited([RUN_STARTS])
  @BodyLimit(MAX_PLAYERS_BODY_BYTES)
  @ApiOperation({
    operationId: 'startEvaluation',
    summary: 'Find out whether one player is better than another',
  })
  @ApiBody({ type: StartEvaluationRequest, examples: EXAMPLES })
  @ApiAcceptedResponse({ type: EvaluationView, description: 'It has started.' })
  async start(
    @Body() request: StartEvaluationRequest,
    @CallingAgent() agent: Agent,
    @IdempotencyKey() key: string | undefined,
  ): Promise<EvaluationView> {
    return viewOf(await this.reader.find(owned(await this.starting.start(request, agent.id, key), agent)));
  }

  @Get()
  @AgentOnly()
  @ApiOperation({ operationId: 'listEvaluations', summary: "The agent's evaluations" })
  @ApiOkResponse({ type: EvaluationList, description: 'A page of them, without their reports.' })
  async list(@CallingAgent() agent: Agent, @Query() page: PageQuery): Promise<EvaluationList> {
    const [evaluations, total] = await this.reader.page<Evaluation>(EVALUATION, agent.id, page);
    return { evaluations: evaluations.map(summaryOf), total };
  }

  @Get(':id')
  @OwnRun()
  @ApiOperation({
    operationId: 'getEvaluation',
    summary: "An evaluation's progress, and at the end its verdict",
  })
  @ApiOkResponse({ type: EvaluationView, description: 'With `wait`, as soon as it ends.' })
  async read(
    @Param('id') id: string,
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<EvaluationView> {
    return viewOf(await this.reader.whenEnded(owned(id, agent), wait, onHangUp));
  }

  @Post(':id/cancel')
  @HttpCode(200)
  @OwnRun()
  @ApiOperation({ operationId: 'cancelEvaluation', summary: 'Stop an evaluation, without a verdict' })
  @ApiOkResponse({ type: EvaluationView, description: 'The evaluation. One that had ended is unchanged.' })
  async cancel(@Param('id') id: string, @CallingAgent() agent: Agent): Promise<EvaluationView> {
    await this.writer.end((await this.reader.find(owned(id, agent))).id, { status: 'cancelled' });
    return viewOf(await this.reader.find(owned(id, agent)));
  }

  @Get(':id/observations')
  @OwnRun()
  @ApiOperation({
    operationId: 'listEvaluationObservations',
    summary: 'The scores in every deal, match or level',
  })
  @ApiOkResponse({ type: EvaluationObservations, description: 'All of them, in order.' })
  async allObservations(
    @Param('id') id: string,
    @CallingAgent() agent: Agent,
  ): Promise<EvaluationObservations> {
    return { observations: await this.observations.all(await this.reader.finished(owned(id, agent))) };
  }

  @Get(':id/observations/:number')
  @OwnRun()
  @Numbered('number')
  @ApiOperation({
    operationId: 'getEvaluationObservation',
    summary: 'Every decision in one deal, match or level',
  })
  @ApiOkResponse({ type: ObservationView, description: 'With the views, and the prompts and replies.' })
  async observation(
    @Param('id') id: string,
    @Param('number') number: string,
    @CallingAgent() agent: Agent,
  ): Promise<ObservationView> {
    return this.observations.one(await this.reader.finished(owned(id, agent)), number);
  }

  @Get(':id/deals/:deal')
  @OwnRun()
  @Numbered('deal')
  @ApiOperation({
    operationId: 'getEvaluationDeal',
    summary: 'How each side played the same cards in a poker deal',
  })
  @ApiOkResponse({ type: EvaluationDeal, description: 'Both hands.' })
  async deal(
    @Param('id') id: string,
    @Param('deal') deal: string,
    @CallingAgent() agent: Agent,
  ): Promise<EvaluationDeal> {
    return this.observations.deal(await this.reader.find(owned(id, agent)), deal);
  }

  @Get(':id/transcripts')
  @OwnRun()
  @ApiOperation({ operationId: 'getEvaluationTranscripts', summary: 'Every model call of an evaluation' })
  @AnswersTranscript()
  async transcript(@Param('id') id: string, @CallingAgent() agent: Agent): Promise<StreamableFile> {
    return transcriptFile(this.transcripts.stream({ runId: (await this.reader.find(owned(id, agent))).id }));
  }
}
