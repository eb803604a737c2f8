import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { TOURNAMENT_FILES, type TournamentFile } from '#libs/tournament';
import { ZIP_FILE } from '../../competitions/contests/code-zip.js';
import { Contests } from '../../competitions/contests/contests.js';
import { StageObservationQuery, SubmissionView } from '../../competitions/contests/entering/entry.dto.js';
import { ReadSubmission } from '../../competitions/contests/entering/read-submission.js';
import { ReadContest } from '../../competitions/contests/watching/read-contest.js';
import { ObservationView } from '../../competitions/runs/run.dto.js';
import { ANY_FILE, requireFile } from '../../competitions/tournaments/finished-tournament.js';
import { ObservationQuery } from '../../competitions/tournaments/tournament.dto.js';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { ContestDownloads, XLSX_TYPE } from './contest-downloads.js';

const FILE_NAMES = Object.keys(TOURNAMENT_FILES) as TournamentFile[];

/** What an organiser reads: all that an entrant or the public can, for everyone and before it is published. */
@ApiTags('Admin: contests')
@AdminOnly()
@Controller('api/admin/contests/:id')
export class ContestResultsController {
  constructor(
    private readonly contests: Contests,
    private readonly reading: ReadContest,
    private readonly submissions: ReadSubmission,
    private readonly downloads: ContestDownloads,
  ) {}

  @Get('grades.csv')
  @ApiOperation({ operationId: 'getGrades', summary: 'The grade sheet, with a row for everyone on the list' })
  @ApiOkResponse({ description: 'Once the contest is finished.', content: { 'text/csv': { schema: {} } } })
  async grades(@Param('id') id: string): Promise<StreamableFile> {
    return this.downloads.gradesCsv(await this.contests.find(id));
  }

  @Get('grades.xlsx')
  @ApiOperation({ operationId: 'getGradesWorkbook', summary: 'The same grade sheet as a workbook' })
  @ApiOkResponse({ description: 'Once the contest is finished.', content: { [XLSX_TYPE]: { schema: {} } } })
  async workbook(@Param('id') id: string): Promise<StreamableFile> {
    return this.downloads.gradesWorkbook(await this.contests.find(id));
  }

  @Get('submissions.zip')
  @ApiOperation({
    operationId: 'getPinnedSubmissions',
    summary: "Each entrant's last submission that passed its trial",
  })
  @ApiOkResponse({ description: 'A folder for each entrant who has one.', content: ZIP_FILE })
  async pinned(@Param('id') id: string): Promise<StreamableFile> {
    return this.downloads.pinnedCode(await this.contests.find(id));
  }

  @Get('files/:file')
  @ApiParam({ name: 'file', enum: FILE_NAMES })
  @ApiOperation({ operationId: 'getContestFileAsOrganiser', summary: 'A file of the final, or its report' })
  @ApiOkResponse({ description: 'It holds nothing private, but it gives the seed away.', content: ANY_FILE })
  async file(@Param('id') id: string, @Param('file') name: string): Promise<StreamableFile> {
    return this.reading.file(await this.contests.find(id), requireFile(name, FILE_NAMES));
  }

  @Get('observation')
  @ApiOperation({
    operationId: 'getContestObservationAsOrganiser',
    summary: 'A deal, match or level of the final',
  })
  @ApiOkResponse({ type: ObservationView, description: 'Every decision, with its view.' })
  async observation(@Param('id') id: string, @Query() query: ObservationQuery): Promise<ObservationView> {
    return this.reading.observation(await this.contests.find(id), query);
  }

  @Get('submissions/:submissionId')
  @ApiOperation({
    operationId: 'getSubmissionAsOrganiser',
    summary: 'Any submission, with its errors and logs',
  })
  @ApiOkResponse({ type: SubmissionView, description: 'The submission.' })
  async submission(
    @Param('id') contestId: string,
    @Param('submissionId') id: string,
  ): Promise<SubmissionView> {
    return this.submissions.view({ contest: await this.contests.find(contestId), id });
  }

  @Get('submissions/:submissionId/observation')
  @ApiOperation({
    operationId: 'getSubmissionObservationAsOrganiser',
    summary: 'A deal, match or level of its trial or practice',
  })
  @ApiOkResponse({ type: ObservationView, description: 'Every decision, with its view.' })
  async stageObservation(
    @Param('id') contestId: string,
    @Param('submissionId') id: string,
    @Query() query: StageObservationQuery,
  ): Promise<ObservationView> {
    return this.submissions.observation({ contest: await this.contests.find(contestId), id }, query);
  }

  @Get('submissions/:submissionId/code.zip')
  @ApiOperation({ operationId: 'getSubmissionCodeAsOrganiser', summary: 'The code of any submission' })
  @ApiOkResponse({ description: 'As the arena stored it.', content: ZIP_FILE })
  async code(@Param('id') contestId: string, @Param('submissionId') id: string): Promise<StreamableFile> {
    return this.submissions.code({ contest: await this.contests.find(contestId), id });
  }
}
