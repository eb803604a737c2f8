import { Controller, Get, Header, HttpCode, Post, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AgentOnly, CallingAgent, CallingKeyHash } from '../../../identity/access/agent-access.js';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { Deliveries } from './deliveries.js';
import { WebhookSecrets } from './webhook-secrets.js';
import { WebhookDeliveryPage, WebhookSecret } from './webhooks.dto.js';

@ApiTags('Qualifier')
@Controller('api/agent')
@AgentOnly()
export class WebhooksController {
  constructor(
    private readonly secrets: WebhookSecrets,
    private readonly deliveries: Deliveries,
  ) {}

  @Get('webhook-secret')
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'getWebhookSecret', summary: "The secret that signs this agent's webhooks" })
  @ApiOkResponse({
    type: WebhookSecret,
    description: "The secret. Revoking one of the agent's keys replaces it.",
  })
  async secret(@CallingAgent() agent: Agent, @CallingKeyHash() keyHash: Buffer): Promise<WebhookSecret> {
    return { secret: await this.secrets.readWithKey(agent.id, keyHash) };
  }

  @Post('webhook-secret')
  @HttpCode(200)
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'rotateWebhookSecret', summary: 'Replace the webhook secret' })
  @ApiOkResponse({ type: WebhookSecret, description: 'The new secret, which signs every try from now on.' })
  async rotate(@CallingAgent() agent: Agent, @CallingKeyHash() keyHash: Buffer): Promise<WebhookSecret> {
    return { secret: await this.secrets.rotate(agent.id, keyHash) };
  }

  @Get('webhook-deliveries')
  @ApiOperation({
    operationId: 'listWebhookDeliveries',
    summary: 'Webhooks sent to this agent, newest first',
  })
  @ApiOkResponse({ type: WebhookDeliveryPage, description: 'A page of deliveries, each with its tries.' })
  list(@CallingAgent() agent: Agent, @Query() page: PageQuery): Promise<WebhookDeliveryPage> {
    return this.deliveries.pageOf(agent.id, page);
  }
}
