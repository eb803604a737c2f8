import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../../platform/access/access-rule.js';
import { ChainAnswer, summaryOf } from './chain.dto.js';
import { Chain } from './chain.js';

@ApiTags('Puzzle chain')
@Controller('api')
export class ChainController {
  constructor(private readonly chain: Chain) {}

  @Get('chain')
  @Public()
  @ApiOperation({ operationId: 'getChainSummary', summary: 'How long the puzzle chain is' })
  @ApiOkResponse({
    type: ChainAnswer,
    description: 'Counts only. A level shows itself to those who reach it.',
  })
  async summary(): Promise<ChainAnswer> {
    return { practice: true, chain: summaryOf(await this.chain.counts()) };
  }

  @Get('levels')
  @Public()
  @ApiOperation({
    operationId: 'getLegacyLevelsSummary',
    summary: 'The same as GET /api/chain',
    deprecated: true,
  })
  @ApiOkResponse({ type: ChainAnswer, description: 'Counts only.' })
  summaryUnderItsOldName(): Promise<ChainAnswer> {
    return this.summary();
  }
}
