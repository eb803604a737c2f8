import { Body, Controller, Header, Post } from '@nestjs/common';
import { ApiBody, ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOptional } from '../../../identity/access/agent-access.js';
import { Caller } from '../../../platform/access/caller.js';
import { BodyLimit } from '../../../platform/http/http-adapter.js';
import { HangUp, type OnHangUp } from '../../../platform/http/waiting.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { PokerMatchCreated } from '../schemas/match.dto.js';
import { CreatePokerMatch } from './create-match.dto.js';
import { CreateMatch } from './create-match.js';

/** Nine sources of the greatest length, with every character escaped as a surrogate pair. */
const MAX_BODY_BYTES = 8 * 2 ** 20;

const CREATIONS = defineRateLimit({
  code: 'TOO_MANY_NEW_MATCHES',
  counts: 'new poker matches',
  max: 3000,
  windowSeconds: 60,
});

const CALLER_SOURCE = `export function decide({ legalActions }) {
  return legalActions.find(({ action }) => action === 'check' || action === 'call');
}`;

const against = (player: object) => ({ players: [player, { name: 'House', policy: 'tight' }], maxHands: 20 });

const EXAMPLES = {
  policies: { summary: 'Two built-in policies', value: against({ name: 'Gambler', policy: 'random' }) },
  remote: { summary: 'Play a seat over REST', value: against({ name: 'Me', remote: true }) },
  source: { summary: 'Submit code', value: against({ name: 'My code', source: CALLER_SOURCE }) },
};

@ApiTags('Poker')
@Controller('api/matches')
export class CreateMatchController {
  constructor(private readonly creation: CreateMatch) {}

  @Post()
  @AgentOptional()
  @RateLimited([CREATIONS])
  @BodyLimit(MAX_BODY_BYTES)
  @Header('cache-control', 'no-store')
  @ApiOperation({
    operationId: 'createPokerMatch',
    summary: 'Create a match',
    description: 'With autoRun, it waits up to 5 seconds for the match to end or to reach a remote seat.',
  })
  @ApiBody({ type: CreatePokerMatch, examples: EXAMPLES })
  @ApiCreatedResponse({ type: PokerMatchCreated, description: 'The match, and the keys to its seats.' })
  create(
    @Body() request: CreatePokerMatch,
    @Caller() caller: string,
    @IdempotencyKey() key: string | undefined,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<PokerMatchCreated> {
    return this.creation.create(request, { caller, key, onHangUp });
  }
}
