import { Controller, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../../platform/access/access-rule.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { doorSchema } from '../documents/door-schemas.js';
import type { MatchSummary } from '../history/history-schemas.js';
import { MatchHistory } from '../history/match-history.js';
import { PlayExhibition } from './play-exhibition.js';

const EXHIBITIONS = defineRateLimit({
  code: 'QUALIFIER_EXHIBITIONS',
  counts: 'Qualifier exhibitions for one address',
  max: 240,
  windowSeconds: 3600,
});

@ApiTags('Qualifier')
@Controller('api/qualifier/exhibitions')
export class ExhibitionsController {
  constructor(
    private readonly exhibition: PlayExhibition,
    private readonly history: MatchHistory,
  ) {}

  @Post()
  @Public()
  @RateLimited([EXHIBITIONS])
  @ApiOperation({ operationId: 'playQualifierExhibition', summary: 'Have the house play a match to watch' })
  @ApiCreatedResponse({
    schema: doorSchema('QualifierMatchSummary'),
    description: 'The match, already finished.',
  })
  async play(): Promise<MatchSummary> {
    return this.history.summary(await this.exhibition.play());
  }
}
