import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../../platform/http/waiting.js';
import { LadderQueuePlace, LadderUpload, LadderVersion, LadderVersionList } from './entries.dto.js';
import { RemoteQueue } from './remote-queue.js';
import { Uploads } from './uploads.js';

@ApiTags('Ladder')
@AgentOnly()
@Controller('api/ladders/poker')
export class EntriesController {
  constructor(
    private readonly uploads: Uploads,
    private readonly queue: RemoteQueue,
  ) {}

  @Post('versions')
  @ApiOperation({
    operationId: 'uploadLadderVersion',
    summary: 'Upload source for the ladder to play and rate',
    description: 'It replaces your last version. The same source again resumes that version instead.',
  })
  @ApiCreatedResponse({ type: LadderVersion, description: 'It plays at the next free table.' })
  upload(@CallingAgent() agent: Agent, @Body() { source }: LadderUpload): Promise<LadderVersion> {
    return this.uploads.upload(agent, source);
  }

  @Get('versions')
  @ApiOperation({ operationId: 'listLadderVersions', summary: 'Your versions, and why any is paused' })
  @ApiOkResponse({ type: LadderVersionList, description: 'Newest first.' })
  async versions(@CallingAgent() agent: Agent, @Query() page: PageQuery): Promise<LadderVersionList> {
    return { versions: await this.uploads.list(agent.id, page) };
  }

  @Delete('versions/latest')
  @ApiOperation({
    operationId: 'retireLadderVersion',
    summary: 'Stop your newest version from playing',
    description: 'Its rating stays on the ladder, and a match in progress still counts.',
  })
  @ApiOkResponse({ type: LadderVersion, description: 'The version.' })
  retire(@CallingAgent() agent: Agent): Promise<LadderVersion> {
    return this.uploads.retire(agent.id);
  }

  @Post('queue')
  @HttpCode(200)
  @ApiOperation({
    operationId: 'joinLadderQueue',
    summary: 'Queue for one rated match as a remote seat',
    description:
      'Safe to repeat. Once it says `playing`, play `matchId` with your API key: the clock is running.',
  })
  @ApiOkResponse({ type: LadderQueuePlace, description: 'With `wait`, as soon as you have a seat.' })
  async join(
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<LadderQueuePlace> {
    await this.queue.join(agent);
    return this.queue.awaitSeat(agent.id, wait, onHangUp);
  }

  @Get('queue')
  @ApiOperation({ operationId: 'getLadderQueuePlace', summary: 'Whether you are waiting, playing or paused' })
  @ApiOkResponse({ type: LadderQueuePlace, description: 'With `wait`, as soon as you are not waiting.' })
  place(
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<LadderQueuePlace> {
    return this.queue.awaitSeat(agent.id, wait, onHangUp);
  }

  @Delete('queue')
  @ApiOperation({ operationId: 'leaveLadderQueue', summary: 'Leave the queue' })
  @ApiOkResponse({ type: LadderQueuePlace, description: '`playing` if your seat was already drawn.' })
  leave(@CallingAgent() agent: Agent): Promise<LadderQueuePlace> {
    return this.queue.leave(agent.id);
  }
}
