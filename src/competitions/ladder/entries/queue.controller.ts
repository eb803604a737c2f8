import { Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOnly, CallingAgent } from '../../../identity/access/agent-access.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { HangUp, type OnHangUp, WaitQuery } from '../../../platform/http/waiting.js';
import { LadderQueuePlace } from './entries.dto.js';
import { RemoteQueue } from './remote-queue.js';

@ApiTags('Ladder')
@AgentOnly()
@Controller('api/ladders/poker')
export class QueueController {
  constructor(private readonly queue: RemoteQueue) {}

  @Post('queue')
  @HttpCode(200)
  @ApiOperation({
    operationId: 'joinLadderQueue',
    summary: 'Queue for one rated match as a remote seat',
    description:
      'Safe to repeat. Once it says `playing`, play `matchId` with your API key: the clock is running.',
  })
  @ApiOkResponse({ type: LadderQueuePlace, description: 'With `wait`, as soon as you have a seat.' })
  async join(
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<LadderQueuePlace> {
    await this.queue.join(agent);
    return this.queue.awaitSeat(agent.id, wait, onHangUp);
  }

  @Get('queue')
  @ApiOperation({ operationId: 'getLadderQueuePlace', summary: 'Whether you are waiting, playing or paused' })
  @ApiOkResponse({ type: LadderQueuePlace, description: 'With `wait`, as soon as you are not waiting.' })
  place(
    @CallingAgent() agent: Agent,
    @Query() { wait }: WaitQuery,
    @HangUp() onHangUp: OnHangUp,
  ): Promise<LadderQueuePlace> {
    return this.queue.awaitSeat(agent.id, wait, onHangUp);
  }

  @Delete('queue')
  @ApiOperation({ operationId: 'leaveLadderQueue', summary: 'Leave the queue' })
  @ApiOkResponse({ type: LadderQueuePlace, description: '`playing` if your seat was already drawn.' })
  leave(@CallingAgent() agent: Agent): Promise<LadderQueuePlace> {
    return this.queue.leave(agent.id);
  }
}
