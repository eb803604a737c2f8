import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import {
  ApiBody,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiGoneResponse,
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiTags,
} from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { checkBody } from '../../../platform/http/check-request.js';
import { IdempotencyKey, SafeToRepeat } from '../../../platform/idempotency/idempotency-key.js';
import { FindSessions } from './find-sessions.js';
import { OpenSession } from './open-session.js';
import { QueryOracle } from './query-oracle.js';
import { budgetOf, SessionViews } from './session-views.js';
import {
  CurrentSessionAnswer,
  JudgedAnswers,
  OpenedSessionAnswer,
  OpenSessionRequest,
  OracleQuery,
  OracleQueryAnswer,
  SubmitAnswersRequest,
} from './session.dto.js';
import { SubmitAnswers } from './submit-answers.js';

const SessionId = ApiParam({ name: 'sessionId', schema: { type: 'string', format: 'uuid' } });

@ApiTags('Puzzle chain')
@Controller('api/sessions')
export class SessionsController {
  constructor(
    private readonly opening: OpenSession,
    private readonly sessions: FindSessions,
    private readonly oracle: QueryOracle,
    private readonly submitting: SubmitAnswers,
    private readonly views: SessionViews,
  ) {}

  @Post()
  @AgentOnly()
  @ApiOperation({
    operationId: 'createCurrentSession',
    summary: "Open a session on the agent's current level",
    description: 'An agent has one session at a time, so this expires the one it had.',
  })
  @ApiBody({ type: OpenSessionRequest, examples: { always: { value: {} } } })
  @ApiCreatedResponse({
    type: OpenedSessionAnswer,
    description: 'The session, with its level and challenges.',
  })
  @ApiConflictResponse({ description: 'CHAIN_FRONTIER_REACHED' })
  async open(
    @CallingAgent() agent: Agent,
    @Body() body: unknown,
    @IdempotencyKey() key?: string,
  ): Promise<OpenedSessionAnswer> {
    if (body === undefined) throw new Refusal('invalid', 'INVALID_REQUEST', 'The body is missing. Send {}.');
    await checkBody(OpenSessionRequest, body);
    return { session: await this.views.ofSession(agent, await this.opening.open(agent.id, key)) };
  }

  @Get('current')
  @AgentOnly()
  @ApiOperation({
    operationId: 'getCurrentSession',
    summary: "Find the agent's open session, after a restart",
  })
  @ApiOkResponse({ type: CurrentSessionAnswer, description: 'The session and its queries so far, or null.' })
  async current(@CallingAgent() agent: Agent): Promise<CurrentSessionAnswer> {
    const session = await this.sessions.active(agent.id);
    return { session: session ? await this.views.ofSession(agent, session) : null };
  }

  @Post(':sessionId/query')
  @SafeToRepeat()
  @HttpCode(200)
  @AgentOnly()
  @SessionId
  @ApiOperation({
    operationId: 'querySession',
    summary: 'Ask what the hidden rule makes of an input',
    description: 'A refused query costs nothing, nor does one that this session has asked before.',
  })
  @ApiOkResponse({ type: OracleQueryAnswer, description: 'The output, and what is left of the budget.' })
  @ApiConflictResponse({
    description: 'CHALLENGE_INPUT_NOT_QUERYABLE, QUERY_BUDGET_EXHAUSTED, SESSION_FINISHED',
  })
  @ApiGoneResponse({ description: 'SESSION_EXPIRED' })
  async query(
    @CallingAgent() agent: Agent,
    @Param('sessionId') id: string,
    @Body() { input }: OracleQuery,
  ): Promise<OracleQueryAnswer> {
    const sessionId = id.toLowerCase();
    const { output, limit, used, expiresAt } = await this.oracle.ask(agent.id, sessionId, input);
    return {
      practice: true,
      sessionId,
      status: 'active',
      output,
      queryBudget: budgetOf(limit, used),
      expiresAt,
    };
  }

  @Post(':sessionId/submit')
  @SafeToRepeat()
  @HttpCode(200)
  @AgentOnly()
  @SessionId
  @ApiOperation({
    operationId: 'submitAndAdvance',
    summary: 'Answer all the challenges, once, and move on if they are right',
  })
  @ApiOkResponse({ type: JudgedAnswers, description: 'The verdict. Either way the session is over.' })
  @ApiConflictResponse({ description: 'SESSION_FINISHED' })
  @ApiGoneResponse({ description: 'SESSION_EXPIRED' })
  async submit(
    @CallingAgent() agent: Agent,
    @Param('sessionId') id: string,
    @Body() { answers }: SubmitAnswersRequest,
  ): Promise<JudgedAnswers> {
    return this.views.ofJudgement(agent, await this.submitting.submit(agent.id, id, answers));
  }
}
