import { Body, Controller, Get, Header, HttpCode, Param, Post, Query, StreamableFile } from '@nestjs/common';
import {
  ApiAcceptedResponse,
  ApiBody,
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiTags,
} from '@nestjs/swagger';
import { TOURNAMENT_FILES, type TournamentFile } from '#libs/tournament';
import { AgentOnly, CallingAgent } from '../../identity/access/agent-access.js';
import { Agent } from '../../identity/agents/agent.entity.js';
import { BodyLimit } from '../../platform/http/http-adapter.js';
import { PageQuery } from '../../platform/http/paging.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../platform/http/waiting.js';
import { IdempotencyKey, SafeToRepeat } from '../../platform/idempotency/idempotency-key.js';
import { defineRateLimit, RateLimited } from '../../platform/limits/rate-limit.js';
import { MAX_PLAYERS_BODY_BYTES } from '../../players/player.dto.js';
import { RUN_STARTS } from '../runs/order-run.js';
import { RunReader } from '../runs/run-reader.js';
import { RunWriter } from '../runs/run-writer.js';
import { ObservationView, OwnRun } from '../runs/run.dto.js';
import { ANY_FILE, attachment, requireFile } from './finished-tournament.js';
import { StartTournament } from './start-tournament.js';
import { TournamentFiles } from './tournament-files.js';
import { outlineOf, summaryOf, viewOf } from './tournament-views.js';
import {
  ObservationQuery,
  StartTournamentRequest,
  TournamentList,
  TournamentEstimate,
  TournamentView,
} from './tournament.dto.js';
import { TOURNAMENT, type Tournament } from './tournament.js';

const EXAMPLES = {
  policies: {
    summary: 'Three built-in poker players',
    value: { players: [{ policy: 'tight' }, { policy: 'pressure' }, { policy: 'gto-lite' }], size: 500 },
  },
};

/** A report is made anew for each request, from many replays. */
const FILE_READS = defineRateLimit({
  code: 'TOO_MANY_TOURNAMENT_FILES',
  counts: "requests for a tournament's files",
  max: 30,
  windowSeconds: 60,
});

const FILE_NAMES = Object.keys(TOURNAMENT_FILES) as TournamentFile[];

const owned = (id: string, agent: Agent) => ({ kind: TOURNAMENT, id, agentId: agent.id });

@ApiTags('Tournaments')
@Controller('api/tournaments')
export class TournamentsController {
  constructor(
    private readonly starting: StartTournament,
    private readonly reader: RunReader,
    private readonly writer: RunWriter,
    private readonly files: TournamentFiles,
  ) {}

  @Post()
  @HttpCode(202)
  @AgentOnly()
  @RateLimited([RUN_STARTS])
  @BodyLimit(MAX_PLAYERS_BODY_BYTES)
  @ApiOperation({ operationId: 'startTournament', summary: 'Rank many players in one game or several' })
  @ApiBody({ type: StartTournamentRequest, examples: EXAMPLES })
  @ApiAcceptedResponse({ type: TournamentView, description: 'It has started.' })
  async start(
    @Body() request: StartTournamentRequest,
    @CallingAgent() agent: Agent,
    @IdempotencyKey() key: string | undefined,
  ): Promise<TournamentView> {
    return viewOf(await this.reader.find(owned(await this.starting.start(request, agent.id, key), agent)));
  }

  @Post('estimate')
  @HttpCode(200)
  @AgentOnly()
  @SafeToRepeat()
  @RateLimited([RUN_STARTS])
  @BodyLimit(MAX_PLAYERS_BODY_BYTES)
  @ApiOperation({
    operationId: 'estimateTournament',
    summary: 'What a tournament would play and cost, without starting it',
  })
  @ApiBody({ type: StartTournamentRequest, examples: EXAMPLES })
  @ApiOkResponse({ type: TournamentEstimate, description: 'No player was run.' })
  async estimate(
    @Body() request: StartTournamentRequest,
    @CallingAgent() agent: Agent,
  ): Promise<TournamentEstimate> {
    const { plan } = await this.starting.prepare(request, agent.id);
    return { ...outlineOf(plan), overQuota: await this.starting.overQuota(plan, agent.id) };
  }

  @Get()
  @AgentOnly()
  @ApiOperation({ operationId: 'listTournaments', summary: "The agent's tournaments" })
  @ApiOkResponse({ type: TournamentList, description: 'A page of them, without their results.' })
  async list(@CallingAgent() agent: Agent, @Query() page: PageQuery): Promise<TournamentList> {
    const [tournaments, total] = await this.reader.page<Tournament>(TOURNAMENT, agent.id, page);
    return { tournaments: tournaments.map(summaryOf), total };
  }

  @Get(':id')
  @OwnRun()
  @ApiOperation({
    operationId: 'getTournament',
    summary: "A tournament's progress, and at the end its results",
  })
  @ApiOkResponse({ type: TournamentView, description: 'With `wait`, as soon as it ends.' })
  async read(
    @Param('id') id: string,
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<TournamentView> {
    return viewOf(await this.reader.whenEnded(owned(id, agent), wait, onHangUp));
  }

  @Post(':id/cancel')
  @HttpCode(200)
  @OwnRun()
  @ApiOperation({ operationId: 'cancelTournament', summary: 'Stop a tournament, without results' })
  @ApiOkResponse({ type: TournamentView, description: 'The tournament. One that had ended is unchanged.' })
  async cancel(@Param('id') id: string, @CallingAgent() agent: Agent): Promise<TournamentView> {
    await this.writer.end((await this.reader.find(owned(id, agent))).id, { status: 'cancelled' });
    return viewOf(await this.reader.find(owned(id, agent)));
  }

  @Get(':id/observation')
  @OwnRun()
  @ApiOperation({
    operationId: 'getTournamentObservation',
    summary: 'Every decision in one deal, match or level',
  })
  @ApiOkResponse({ type: ObservationView, description: 'With the views, and the prompts and replies.' })
  observation(
    @Param('id') id: string,
    @CallingAgent() agent: Agent,
    @Query() query: ObservationQuery,
  ): Promise<ObservationView> {
    return this.files.observation(owned(id, agent), { ...query, opponent: query.opponent ?? null });
  }

  @Get(':id/:file')
  @OwnRun()
  @RateLimited([FILE_READS])
  @Header('cache-control', 'no-store')
  @ApiParam({ name: 'file', enum: FILE_NAMES })
  @ApiOperation({
    operationId: 'getTournamentFile',
    summary: 'One of the files that `arena tournament` writes',
  })
  @ApiOkResponse({ description: 'The file. Only the transcript is there before the end.', content: ANY_FILE })
  async file(
    @Param('id') id: string,
    @Param('file') name: string,
    @CallingAgent() agent: Agent,
  ): Promise<StreamableFile> {
    const file = requireFile(name, FILE_NAMES);
    return attachment(file, TOURNAMENT_FILES[file], await this.files.open(owned(id, agent), file));
  }
}
