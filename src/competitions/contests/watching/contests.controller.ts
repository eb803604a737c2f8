import { Controller, Get, Header, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { LRUCache } from 'lru-cache';
import { Any, DataSource } from 'typeorm';
import { TOURNAMENT_FILES, type TournamentFile } from '#libs/tournament';
import { Public } from '../../../platform/access/access-rule.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { ObservationView } from '../../runs/run.dto.js';
import { ANY_FILE, requireFile } from '../../tournaments/finished-tournament.js';
import { ObservationQuery } from '../../tournaments/tournament.dto.js';
import { Contest } from '../contest.entity.js';
import { Contests, type Entry } from '../contests.js';
import { AgentOrPerson, CallingVisitor, OwnEntrants, type Visitor } from '../entering/entrant-access.js';
import { ContestList, ContestView } from './contest.dto.js';
import { ReadContest, summaryOf } from './read-contest.js';

/** Room for a class of 120 behind one address to open the results and check them. */
const RESULT_READS = defineRateLimit({
  code: 'TOO_MANY_CONTEST_FILES',
  counts: "requests for a contest's files and replays",
  max: 1000,
  windowSeconds: 60,
});

/** A report file is too dear to make for anyone who asks, and the site shows the same. */
const PUBLIC_FILES = (Object.keys(TOURNAMENT_FILES) as TournamentFile[]).filter(
  (file) => file !== 'report.html',
);

const NEWEST_FIRST = { createdAt: 'DESC', id: 'ASC' } as const;

@ApiTags('Contests')
@Controller('api/contests')
export class ContestsController {
  /** A whole class keeps this page open before a deadline. Only the end of a trial leaves the revision as it was. */
  private readonly recentEntries = new LRUCache<string, Entry[], string>({
    max: 32,
    ttl: 1000,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.contests.entries(context),
  });

  constructor(
    private readonly dataSource: DataSource,
    private readonly contests: Contests,
    private readonly own: OwnEntrants,
    private readonly reading: ReadContest,
  ) {}

  @Get()
  @Public()
  @ApiOperation({ operationId: 'listContests', summary: "The arena's contests" })
  @ApiOkResponse({ type: ContestList, description: 'A page of them.' })
  async list(@Query() { limit, offset }: PageQuery): Promise<ContestList> {
    const [contests, total] = await this.dataSource.manager.findAndCount(Contest, {
      order: NEWEST_FIRST,
      take: limit,
      skip: offset,
    });
    return { contests: contests.map(summaryOf), total };
  }

  @Get('entered')
  @AgentOrPerson()
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'listEnteredContests', summary: 'The contests that you are enrolled in' })
  @ApiOkResponse({ type: ContestList, description: 'A key is for one contest at most.' })
  async entered(@CallingVisitor() visitor: Visitor): Promise<ContestList> {
    const ids = (await this.own.all(visitor)).map(({ contestId }) => contestId);
    const contests = await this.dataSource.manager.find(Contest, {
      where: { id: Any(ids) },
      order: NEWEST_FIRST,
    });
    return { contests: contests.map(summaryOf), total: contests.length };
  }

  @Get(':id')
  @Public()
  @ApiOperation({ operationId: 'getContest', summary: "A contest's status and standings" })
  @ApiOkResponse({ type: ContestView, description: 'It names entrants by their public names alone.' })
  async read(@Param('id') id: string): Promise<ContestView> {
    const contest = await this.contests.find(id);
    const entries = await this.recentEntries.forceFetch(`${contest.id} ${contest.revision}`, {
      context: contest.id,
    });
    return this.reading.view(contest, entries);
  }

  @Get(':id/observation')
  @Public()
  @RateLimited([RESULT_READS])
  @ApiOperation({
    operationId: 'getContestObservation',
    summary: 'A deal, match or level of a published final',
  })
  @ApiOkResponse({ type: ObservationView, description: 'Every decision, with its view.' })
  async observation(@Param('id') id: string, @Query() query: ObservationQuery): Promise<ObservationView> {
    return this.reading.observation(await this.published(id), query);
  }

  @Get(':id/files/:file')
  @Public()
  @RateLimited([RESULT_READS])
  @ApiParam({ name: 'file', enum: PUBLIC_FILES })
  @ApiOperation({ operationId: 'getContestFile', summary: 'A file of a published final, for `arena verify`' })
  @ApiOkResponse({
    description: "As a tournament's, without anyone's logs or error messages.",
    content: ANY_FILE,
  })
  async file(@Param('id') id: string, @Param('file') name: string): Promise<StreamableFile> {
    return this.reading.file(await this.published(id), requireFile(name, PUBLIC_FILES));
  }

  private async published(id: string): Promise<Contest> {
    const contest = await this.contests.find(id);
    if (!contest.publishedAt)
      throw new Refusal('conflict', 'NOT_PUBLISHED', 'The organiser has not published the results.');
    return contest;
  }
}
