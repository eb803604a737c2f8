import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiBody, ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { LadderGame } from '#libs/ratings';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { BodyLimit } from '../../../platform/http/http-adapter.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { readCode } from '../../../players/code/read-code.js';
import { MAX_PLAYERS_BODY_BYTES } from '../../../players/player.dto.js';
import { Game } from '../ladder-game.js';
import { LadderUpload, LadderVersion, LadderVersionList } from './entries.dto.js';
import { Uploads } from './uploads.js';

const EXAMPLE_SOURCE = `export function decide({ legalActions }) {
  return { action: legalActions.some(({ action }) => action === 'check') ? 'check' : 'call' };
}`;

@ApiTags('Ladder')
@AgentOnly()
@Controller('api/ladders/:game/versions')
export class VersionsController {
  constructor(private readonly uploads: Uploads) {}

  @Post()
  @BodyLimit(MAX_PLAYERS_BODY_BYTES)
  @ApiOperation({
    operationId: 'uploadLadderVersion',
    summary: 'Upload JavaScript or Python for the ladder to play and rate',
    description: 'It replaces your last version. The same code again resumes that version instead.',
  })
  @ApiBody({ type: LadderUpload, examples: { poker: { value: { source: EXAMPLE_SOURCE } } } })
  @ApiCreatedResponse({ type: LadderVersion, description: 'It plays at the next free table.' })
  upload(
    @Game() game: LadderGame,
    @CallingAgent() agent: Agent,
    @Body() request: LadderUpload,
  ): Promise<LadderVersion> {
    return this.uploads.upload(game, agent, readCode(request, 'body'));
  }

  @Get()
  @ApiOperation({ operationId: 'listLadderVersions', summary: 'Your versions, and why any is paused' })
  @ApiOkResponse({ type: LadderVersionList, description: 'Newest first.' })
  async versions(
    @Game() game: LadderGame,
    @CallingAgent() agent: Agent,
    @Query() page: PageQuery,
  ): Promise<LadderVersionList> {
    return { versions: await this.uploads.list(game, agent.id, page) };
  }

  @Delete('latest')
  @ApiOperation({
    operationId: 'retireLadderVersion',
    summary: 'Stop your newest version from playing',
    description: 'Its rating stays on the ladder, and a match in progress still counts.',
  })
  @ApiOkResponse({ type: LadderVersion, description: 'The version.' })
  retire(@Game() game: LadderGame, @CallingAgent() agent: Agent): Promise<LadderVersion> {
    return this.uploads.retire(game, agent.id);
  }
}
