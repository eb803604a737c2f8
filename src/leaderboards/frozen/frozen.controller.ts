import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../platform/access/access-rule.js';
import { PageQuery } from '../../platform/http/paging.js';
import { FrozenStandings, FrozenStandingsList } from './frozen.dto.js';
import { ReadFrozenStandings } from './read-frozen-standings.js';

@ApiTags('Ladder')
@Public()
@Controller('api/standings')
export class FrozenController {
  constructor(private readonly standings: ReadFrozenStandings) {}

  @Get()
  @ApiOperation({
    operationId: 'listFrozenStandings',
    summary: 'The final standings that an admin has frozen',
  })
  @ApiOkResponse({ type: FrozenStandingsList, description: 'Newest first.' })
  async list(@Query() page: PageQuery): Promise<FrozenStandingsList> {
    return { standings: await this.standings.list(page) };
  }

  @Get(':id')
  @ApiOperation({ operationId: 'getFrozenStandings', summary: 'Final standings of all three games' })
  @ApiOkResponse({ type: FrozenStandings, description: 'As they were frozen.' })
  get(@Param('id') id: string): Promise<FrozenStandings> {
    return this.standings.get(id);
  }
}
