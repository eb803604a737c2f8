import { Body, Controller, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiConflictResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { doorSchema } from '../../games/qualifier-door/documents/door-schemas.js';
import { Door } from '../../games/qualifier-door/entry/door.js';
import type { MatchSummary } from '../../games/qualifier-door/history/history-schemas.js';
import { MatchHistory } from '../../games/qualifier-door/history/match-history.js';
import { AbortMatch } from '../../games/qualifier-door/matches/abort-match.js';
import { Moderation } from '../../games/qualifier-door/moderation/moderation.js';
import {
  QualifierDoorState,
  QualifierLabelRuling,
  QualifierMatchTexts,
  QualifierTextRuling,
} from './admin-qualifier.dto.js';

const SUMMARY = {
  schema: doorSchema('QualifierMatchSummary'),
  description: 'The match as the public now sees it.',
};

@ApiTags('Admin: Qualifier')
@Controller('api/admin/qualifier')
@AdminOnly()
export class AdminQualifierController {
  constructor(
    private readonly door: Door,
    private readonly moderation: Moderation,
    private readonly aborting: AbortMatch,
    private readonly history: MatchHistory,
  ) {}

  @Get('door')
  @ApiOperation({ operationId: 'getQualifierDoor', summary: 'Whether the Qualifier takes entries' })
  @ApiOkResponse({ type: QualifierDoorState, description: 'The door.' })
  async readDoor(): Promise<QualifierDoorState> {
    return { open: await this.door.isOpen() };
  }

  @Put('door')
  @ApiOperation({ operationId: 'setQualifierDoor', summary: 'Close or open the Qualifier to new entries' })
  @ApiOkResponse({ type: QualifierDoorState, description: 'The door. Matches under way go on.' })
  async setDoor(@Body() { open }: QualifierDoorState): Promise<QualifierDoorState> {
    await this.door.setOpen(open);
    return { open };
  }

  @Post('matches/:matchId/abort')
  @HttpCode(200)
  @ApiOperation({ operationId: 'abortQualifierMatch', summary: 'Call a match off, unrated' })
  @ApiOkResponse(SUMMARY)
  @ApiConflictResponse({ description: 'MATCH_ENDED' })
  async abort(@Param('matchId') matchId: string): Promise<MatchSummary> {
    await this.aborting.abort(matchId);
    return this.history.summary(matchId);
  }

  @Get('matches/:matchId/texts')
  @ApiOperation({
    operationId: 'getQualifierTexts',
    summary: "All that an ended match's entrants wrote, withheld or not",
    description: 'GET /v1/matches?broadcast=false lists the matches in which something is withheld.',
  })
  @ApiOkResponse({
    type: QualifierMatchTexts,
    description: 'Labels, speech and diaries, each with its verdict.',
  })
  @ApiConflictResponse({ description: 'MATCH_NOT_ENDED' })
  texts(@Param('matchId') matchId: string): Promise<QualifierMatchTexts> {
    return this.moderation.textsOf(matchId);
  }

  @Put('matches/:matchId/texts')
  @ApiOperation({ operationId: 'ruleOnQualifierText', summary: 'Show or withhold one speech or diary' })
  @ApiOkResponse(SUMMARY)
  @ApiConflictResponse({ description: 'MATCH_NOT_ENDED' })
  async ruleOnText(
    @Param('matchId') matchId: string,
    @Body() ruling: QualifierTextRuling,
  ): Promise<MatchSummary> {
    await this.moderation.ruleOnText(matchId, ruling);
    return this.history.summary(matchId);
  }

  @Put('labels')
  @ApiOperation({
    operationId: 'ruleOnQualifierLabel',
    summary: 'Show or withhold a label, in past and future matches',
  })
  @ApiOkResponse({ type: QualifierLabelRuling, description: 'The ruling.' })
  async ruleOnLabel(@Body() ruling: QualifierLabelRuling): Promise<QualifierLabelRuling> {
    await this.moderation.ruleOnLabel(ruling.label, ruling.allowed);
    return ruling;
  }
}
