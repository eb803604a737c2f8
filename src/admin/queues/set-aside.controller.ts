import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { PageQuery } from '../../platform/http/paging.js';
import { SetAsideJobs } from '../../platform/jobs/set-aside-jobs.js';
import { RetryAnswer, RetryRequest, SetAsidePage } from './set-aside.dto.js';

@ApiTags('Admin: queues')
@AdminOnly()
@Controller('api/admin/set-aside')
export class SetAsideController {
  constructor(private readonly setAside: SetAsideJobs) {}

  @Get()
  @ApiOperation({
    operationId: 'listSetAsideWork',
    summary: 'Work that kept failing and now waits for an admin',
    description: 'The live queues are at [/console/queues](/console/queues).',
  })
  @ApiOkResponse({ type: SetAsidePage, description: 'Newest first.' })
  async list(@Query() { limit, offset }: PageQuery): Promise<SetAsidePage> {
    return { work: await this.setAside.list(limit, offset), total: await this.setAside.count() };
  }

  @Post('retry')
  @HttpCode(200)
  @ApiOperation({
    operationId: 'retrySetAsideWork',
    summary: 'Try set-aside work again',
    description: 'All of it, unless `queue` or `rowId` narrows it.',
  })
  @ApiBody({ type: RetryRequest, required: false, examples: { everything: { value: {} } } })
  @ApiOkResponse({ type: RetryAnswer, description: 'A worker takes it up within seconds.' })
  async retry(@Body() which: RetryRequest): Promise<RetryAnswer> {
    return { retried: await this.setAside.retry(which) };
  }
}
