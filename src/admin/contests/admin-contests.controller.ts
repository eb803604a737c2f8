import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import {
  ApiBody,
  ApiConsumes,
  ApiCreatedResponse,
  ApiNoContentResponse,
  ApiOkResponse,
  ApiOperation,
  ApiTags,
} from '@nestjs/swagger';
import { Contests } from '../../competitions/contests/contests.js';
import { entryView } from '../../competitions/contests/entering/entry-views.js';
import { ReadContest } from '../../competitions/contests/watching/read-contest.js';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { TakesFile } from '../../platform/http/http-adapter.js';
import {
  ChangeContestRequest,
  ChangeEntrantRequest,
  ContestEnrolment,
  CreateContestRequest,
  Invitations,
  OrganisersContest,
} from './admin-contests.dto.js';
import { EnrolEntrants } from './enrol-entrants.js';
import { InviteEntrants } from './invite-entrants.js';
import { OrganiseContest } from './organise-contest.js';

const CLASS_LIST = {
  type: 'string',
  example: 'name,email,student number\nAda Lovelace,ada@example.org,007\n',
};

const ENTRANT_CHANGES = {
  extension: { summary: 'Grant an extension', value: { extension: '2099-02-07T18:00:00+01:00' } },
  disqualify: { summary: 'Disqualify', value: { disqualified: 'The code is copied.' } },
};

const AnswersWithContest = () => ApiOkResponse({ type: OrganisersContest, description: 'The contest.' });

@ApiTags('Admin: contests')
@AdminOnly()
@Controller('api/admin/contests')
export class AdminContestsController {
  constructor(
    private readonly contests: Contests,
    private readonly reading: ReadContest,
    private readonly organising: OrganiseContest,
    private readonly enrolment: EnrolEntrants,
    private readonly invitations: InviteEntrants,
  ) {}

  @Post()
  @ApiOperation({ operationId: 'createContest', summary: 'Open a contest' })
  @ApiCreatedResponse({ type: OrganisersContest, description: 'It has no entrants yet.' })
  async create(@Body() request: CreateContestRequest): Promise<OrganisersContest> {
    return this.read(await this.organising.create(request));
  }

  @Get(':id')
  @ApiOperation({
    operationId: 'getContestAsOrganiser',
    summary: 'A contest with its entrants and their submissions',
  })
  @AnswersWithContest()
  async read(@Param('id') id: string): Promise<OrganisersContest> {
    const contest = await this.contests.find(id);
    const entries = await this.contests.entries(contest.id);
    const entrants = entries.map((entry) => {
      const { agentId, email, number, extension, invitedAt } = entry.entrant;
      return { ...entryView(contest, entry), agentId, email, number, extension, invitedAt };
    });
    const { format, size } = contest.terms;
    return { ...(await this.reading.view(contest, entries, { isOrganiser: true })), format, size, entrants };
  }

  @Patch(':id')
  @ApiOperation({
    operationId: 'changeContest',
    summary: "Change a contest's title, deadline, marks or final",
  })
  @AnswersWithContest()
  async change(@Param('id') id: string, @Body() request: ChangeContestRequest): Promise<OrganisersContest> {
    await this.organising.change(id, request);
    return this.read(id);
  }

  @Delete(':id')
  @HttpCode(204)
  @ApiOperation({ operationId: 'deleteContest', summary: 'Delete a contest with its list, code and results' })
  @ApiNoContentResponse({ description: 'It is gone for good.' })
  remove(@Param('id') id: string): Promise<void> {
    return this.organising.remove(id);
  }

  @Post(':id/entrants')
  @TakesFile()
  @ApiOperation({ operationId: 'enrolEntrants', summary: 'Enrol the newcomers on a class list' })
  @ApiConsumes('text/csv')
  @ApiBody({ schema: CLASS_LIST })
  @ApiCreatedResponse({ type: ContestEnrolment, description: 'The keys, to hand out.' })
  enrol(@Param('id') id: string, @Body() file: unknown): Promise<ContestEnrolment> {
    return this.enrolment.enrol(id, (file as Buffer | undefined) ?? Buffer.alloc(0));
  }

  @Patch(':id/entrants/:entrantId')
  @ApiOperation({ operationId: 'changeEntrant', summary: 'Grant an extension, disqualify or rename' })
  @ApiBody({ type: ChangeEntrantRequest, examples: ENTRANT_CHANGES })
  @AnswersWithContest()
  async changeEntrant(
    @Param('id') id: string,
    @Param('entrantId') entrantId: string,
    @Body() request: ChangeEntrantRequest,
  ): Promise<OrganisersContest> {
    await this.organising.changeEntrant(id, entrantId, request);
    return this.read(id);
  }

  @Post(':id/invitations')
  @HttpCode(200)
  @ApiOperation({ operationId: 'inviteEntrants', summary: 'Mail everyone who has not been invited yet' })
  @ApiOkResponse({ type: Invitations, description: 'It needs the settings SMTP_URL and MAIL_FROM.' })
  async invite(@Param('id') id: string): Promise<Invitations> {
    return this.invitations.invite(await this.contests.find(id));
  }

  @Post(':id/publish')
  @HttpCode(200)
  @ApiOperation({
    operationId: 'publishContest',
    summary: "Show everyone the final's standings, seed and replays",
  })
  @AnswersWithContest()
  async publish(@Param('id') id: string): Promise<OrganisersContest> {
    await this.organising.publish(id);
    return this.read(id);
  }

  @Post(':id/retry')
  @HttpCode(200)
  @ApiOperation({ operationId: 'retryFinal', summary: 'Start a final again that the arena failed to play' })
  @AnswersWithContest()
  async retry(@Param('id') id: string): Promise<OrganisersContest> {
    await this.organising.retryFinal(id);
    return this.read(id);
  }
}
