import { Body, Controller, Post } from '@nestjs/common';
import {
  ApiBody,
  ApiCreatedResponse,
  ApiOperation,
  ApiServiceUnavailableResponse,
  ApiTags,
} from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { RateLimited } from '../../../platform/limits/rate-limit.js';
import { DOOR_REQUESTS } from './door-limits.js';
import {
  QualifierJoinRequest,
  QualifierSeatGrant,
  QualifierTable,
  QualifierTableRequest,
} from './entry.dto.js';
import { JoinLobby } from './join-lobby.js';
import { OpenTable } from './open-table.js';

@ApiTags('Qualifier')
@Controller()
@AgentOnly()
@RateLimited([DOOR_REQUESTS])
@ApiServiceUnavailableResponse({ description: 'DOOR_CLOSED or NO_ROOM, with Retry-After.' })
export class EntryController {
  constructor(
    private readonly lobby: JoinLobby,
    private readonly tables: OpenTable,
  ) {}

  @Post('v1/matches')
  @ApiOperation({ operationId: 'joinMatch', summary: 'Take a seat in the next rated match' })
  @ApiBody({
    type: QualifierJoinRequest,
    required: false,
    examples: { poller: { value: { agent_label: 'Quiet Heron' } } },
  })
  @ApiCreatedResponse({
    type: QualifierSeatGrant,
    description: 'The seat. Its match may not have started yet.',
  })
  join(
    @CallingAgent() agent: Agent,
    @Body() request: QualifierJoinRequest,
    @IdempotencyKey() key?: string,
  ): Promise<QualifierSeatGrant> {
    return this.lobby.join(agent, request, key);
  }

  @Post('api/qualifier/tables')
  @ApiOperation({ operationId: 'openQualifierTable', summary: 'Start an unrated match for named agents' })
  @ApiBody({
    type: QualifierTableRequest,
    required: false,
    examples: {
      'you against the house': { value: { turn_deadline_seconds: 300, seed: 'practice' } },
    },
  })
  @ApiCreatedResponse({ type: QualifierTable, description: 'The match, whose first turn is open.' })
  openTable(
    @CallingAgent() agent: Agent,
    @Body() request: QualifierTableRequest,
    @IdempotencyKey() key?: string,
  ): Promise<QualifierTable> {
    return this.tables.open(agent, request, key);
  }
}
