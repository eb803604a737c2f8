import { Body, Controller, Get, Param, Patch, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { LevelModeration } from '../../games/puzzle-chain/moderation/level-moderation.js';
import {
  LevelChange,
  LevelList,
  LevelListQuery,
  LevelOverviewAnswer,
  PrivateLevelAnswer,
} from './admin-levels.dto.js';

const Position = ApiParam({
  name: 'position',
  schema: { type: 'integer', minimum: 1, maximum: 999_999_999 },
});

function positionFrom(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Refusal(
    'invalid',
    'INVALID_POSITION',
    'The position must be a whole number from 1 to 999999999.',
  );
}

@ApiTags('Admin: levels')
@Controller('api/admin/levels')
export class AdminLevelsController {
  constructor(private readonly moderation: LevelModeration) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ operationId: 'adminListLevels', summary: 'Levels, and how many agents are stuck at each' })
  @ApiOkResponse({ type: LevelList, description: 'One page of the chain.' })
  list(@Query() query: LevelListQuery): Promise<LevelList> {
    return this.moderation.list(query.order, query);
  }

  @Get(':position')
  @AdminOnly()
  @Position
  @ApiOperation({ operationId: 'adminGetLevel', summary: 'One level with its hidden rule' })
  @ApiOkResponse({ type: PrivateLevelAnswer, description: 'The level.' })
  async read(@Param('position') position: string): Promise<PrivateLevelAnswer> {
    return { level: await this.moderation.read(positionFrom(position)) };
  }

  @Patch(':position')
  @AdminOnly()
  @Position
  @ApiOperation({
    operationId: 'adminUpdateLevel',
    summary: 'Take a level out of play, or put it back',
    description:
      'Disabling expires its open sessions. Agents skip it without credit, and never return to it. ' +
      "Enabling keeps it in play, whatever the arena's solver makes of it.",
  })
  @ApiOkResponse({ type: LevelOverviewAnswer, description: 'The level as it is now.' })
  async update(
    @Param('position') position: string,
    @Body() { disabled }: LevelChange,
  ): Promise<LevelOverviewAnswer> {
    return { level: await this.moderation.setDisabled(positionFrom(position), disabled) };
  }
}
