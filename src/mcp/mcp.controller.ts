import { All, Controller, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AgentOptional } from '../identity/access/agent-access.js';
import { PlatformSettings } from '../platform/config/platform-settings.js';
import { Refusal } from '../platform/errors/refusal.js';
import { HangUp, type OnHangUp } from '../platform/http/waiting.js';
import { SafeToRepeat } from '../platform/idempotency/idempotency-key.js';
import { JSON_RPC_ERROR } from './json-rpc-error.js';
import { refuseOtherSites } from './other-sites.js';

const ONLY_POST = {
  code: 'METHOD_NOT_ALLOWED',
  message: 'This MCP endpoint keeps no session and takes only POST. /llms.txt says how to start.',
};

/** The protocol describes its own messages, so the OpenAPI document leaves this route out. */
@ApiExcludeController()
@Controller('mcp')
export class McpController {
  constructor(private readonly settings: PlatformSettings) {}

  // As over REST, the guides need no key. Each tool's routes check the key, and honour an Idempotency-Key.
  @All()
  @AgentOptional()
  @SafeToRepeat()
  async serve(
    @Req() request: FastifyRequest,
    @HangUp() onHangUp: OnHangUp,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    refuseOtherSites(request.headers, this.settings);
    if (request.method !== 'POST')
      return void reply.status(405).header('allow', 'POST').send(JSON_RPC_ERROR.write(ONLY_POST));
    if (request.body instanceof Refusal) throw request.body;
    // The SDK is loaded at the first message, so that a process which gets none does not pay for it.
    const { answerMessage } = await import('./answer-message.js');
    void reply.send(await answerMessage(request, onHangUp, this.settings.publicUrl));
  }
}
