import { Body, Controller, Get, Post } from '@nestjs/common';
import {
  ApiBody,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiServiceUnavailableResponse,
  ApiTags,
} from '@nestjs/swagger';
import { AgentOptional } from '../../../identity/access/agent-access.js';
import { Caller } from '../../../platform/access/caller.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { PlayerChecks } from '../../../players/player-checks.js';
import { ModelAvailability } from '../../../players/models/model-availability.dto.js';
import { PokerShowcase, StartPokerShowcase } from './showcase.dto.js';
import { StartShowcase } from './start-showcase.js';

@ApiTags('Poker')
@Controller('api/showcase')
export class ShowcaseController {
  constructor(
    private readonly players: PlayerChecks,
    private readonly showcases: StartShowcase,
  ) {}

  @Get()
  @AgentOptional()
  @ApiOperation({ operationId: 'getPokerModels', summary: 'Whether language models can play here' })
  @ApiOkResponse({ type: ModelAvailability, description: "The provider's kind and the model profiles." })
  availability(): Promise<ModelAvailability> {
    return this.players.modelAvailability();
  }

  @Post()
  @AgentOptional()
  @ApiOperation({
    operationId: 'startPokerShowcase',
    summary: 'Start an unranked match to watch, with open cards',
  })
  @ApiBody({ type: StartPokerShowcase, required: false })
  @ApiCreatedResponse({ type: PokerShowcase, description: 'The match. Follow it on its timeline.' })
  @ApiServiceUnavailableResponse({ description: 'SHOWCASES_FULL, NO_MODEL_PROVIDER or MODEL_BUDGET_SPENT.' })
  start(
    @Body() { mode }: StartPokerShowcase,
    @Caller() caller: string,
    @IdempotencyKey() key: string | undefined,
  ): Promise<PokerShowcase> {
    return this.showcases.start(mode, caller, key);
  }
}
