import {
  Body,
  Controller,
  Get,
  Header,
  Param,
  Patch,
  Post,
  Query,
  Req,
  type StreamableFile,
} from '@nestjs/common';
import {
  ApiBody,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../../platform/errors/refusal.js';
import { BodyLimit } from '../../../platform/http/http-adapter.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../../platform/http/waiting.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { CodeRequest, MAX_PLAYERS_BODY_BYTES } from '../../../players/player.dto.js';
import { ObservationView } from '../../runs/run.dto.js';
import { ZIP_FILE } from '../code-zip.js';
import { Contests } from '../contests.js';
import { deadlineFor } from '../entrant.entity.js';
import { AgentOrPerson, CallingVisitor, OwnEntrants, type Visitor } from './entrant-access.js';
import { entryView } from './entry-views.js';
import {
  ChooseNameRequest,
  EntryView,
  StageObservationQuery,
  SubmissionView,
  SubmitQuery,
} from './entry.dto.js';
import { setPublicName } from './public-name.js';
import { type Asked, ReadSubmission } from './read-submission.js';
import { Submit } from './submit.js';

const EXAMPLES = {
  javascript: {
    summary: 'A poker player that never folds',
    value: {
      source:
        "export const decide = (view) => view.legalActions.find(({ action }) => action === 'check' || action === 'call');",
    },
  },
};

const Private = () => Header('cache-control', 'no-store');

@ApiTags('Contests')
@AgentOrPerson()
@Controller('api/contests/:id')
export class EntryController {
  constructor(
    private readonly contests: Contests,
    private readonly own: OwnEntrants,
    private readonly submitting: Submit,
    private readonly submissions: ReadSubmission,
  ) {}

  @Get('entry')
  @Private()
  @ApiOperation({
    operationId: 'getContestEntry',
    summary: 'Your deadline, your public name and your submissions',
  })
  @ApiOkResponse({ type: EntryView, description: 'Your entry.' })
  async read(@Param('id') id: string, @CallingVisitor() visitor: Visitor): Promise<EntryView> {
    const { contest, entrant } = await this.own.in(id, visitor);
    return entryView(contest, await this.contests.entry(entrant));
  }

  @Patch('entry')
  @ApiOperation({ operationId: 'chooseContestName', summary: 'Choose the name that the public sees' })
  @ApiOkResponse({ type: EntryView, description: 'Your entry.' })
  async rename(
    @Param('id') id: string,
    @Body() { publicName }: ChooseNameRequest,
    @CallingVisitor() visitor: Visitor,
  ): Promise<EntryView> {
    const { entrant } = await this.own.in(id, visitor);
    await this.contests.change(id, async (transaction, contest) => {
      if (new Date() > deadlineFor(entrant, contest))
        throw new Refusal(
          'conflict',
          'DEADLINE_PASSED',
          'After your deadline only the organiser can change your name.',
        );
      await setPublicName(transaction, entrant, publicName);
    });
    return this.read(id, visitor);
  }

  @Post('submissions')
  @BodyLimit(MAX_PLAYERS_BODY_BYTES)
  @ApiOperation({ operationId: 'submitToContest', summary: 'Submit code, and have it tried' })
  @ApiBody({ type: CodeRequest, examples: EXAMPLES })
  @ApiCreatedResponse({
    type: SubmissionView,
    description: "The receipt, with the trial's result if that came in time.",
  })
  @ApiConflictResponse({ description: 'DEADLINE_PASSED' })
  async submit(
    @Param('id') id: string,
    @Body() request: CodeRequest,
    @Query() { wait }: SubmitQuery,
    @CallingVisitor() visitor: Visitor,
    @IdempotencyKey() key: string | undefined,
    @Req() { receivedAt = Date.now() }: FastifyRequest,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<SubmissionView> {
    const { contest, entrant } = await this.own.in(id, visitor);
    const stored = await this.submitting.submit(contest, entrant, {
      request,
      key,
      receivedAt: new Date(receivedAt),
    });
    return this.submissions.view({ contest, id: stored, entrantId: entrant.id }, wait, onHangUp);
  }

  @Get('submissions/:submissionId')
  @Private()
  @ApiOperation({
    operationId: 'getSubmission',
    summary: 'One of your submissions, with its errors and logs',
  })
  @ApiOkResponse({ type: SubmissionView, description: 'With `wait`, as soon as its trial ends.' })
  async submission(
    @Param('id') id: string,
    @Param('submissionId') submissionId: string,
    @Query() { wait }: WaitQuery,
    @CallingVisitor() visitor: Visitor,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<SubmissionView> {
    return this.submissions.view(await this.asked(id, submissionId, visitor), wait, onHangUp);
  }

  @Get('submissions/:submissionId/observation')
  @Private()
  @ApiOperation({
    operationId: 'getSubmissionObservation',
    summary: 'A deal, match or level of its trial or practice',
  })
  @ApiOkResponse({ type: ObservationView, description: 'Every decision, with its view.' })
  async observation(
    @Param('id') id: string,
    @Param('submissionId') submissionId: string,
    @Query() query: StageObservationQuery,
    @CallingVisitor() visitor: Visitor,
  ): Promise<ObservationView> {
    return this.submissions.observation(await this.asked(id, submissionId, visitor), query);
  }

  @Get('submissions/:submissionId/code.zip')
  @Private()
  @ApiOperation({ operationId: 'getSubmissionCode', summary: 'The code of one of your submissions' })
  @ApiOkResponse({ description: 'As the arena stored it.', content: ZIP_FILE })
  async code(
    @Param('id') id: string,
    @Param('submissionId') submissionId: string,
    @CallingVisitor() visitor: Visitor,
  ): Promise<StreamableFile> {
    return this.submissions.code(await this.asked(id, submissionId, visitor));
  }

  private async asked(contestId: string, id: string, visitor: Visitor): Promise<Asked> {
    const { contest, entrant } = await this.own.in(contestId, visitor);
    return { contest, id, entrantId: entrant.id };
  }
}
