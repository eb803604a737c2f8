import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AdminRule } from '../../identity/access/admin-access.js';
import { onlyReads } from '../../identity/sessions/other-sites.js';
import { callerByAddress } from '../../platform/access/caller.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { sendFailure } from '../../platform/errors/send-failure.js';
import { QueueBackend } from '../../platform/jobs/queue-backend.js';
import { REFUSED_CREDENTIALS } from '../../platform/limits/general-limits.js';
import { RateLimits } from '../../platform/limits/rate-limits.js';

const PASSWORD_PROMPT = 'Basic realm="Any user name, and ADMIN_TOKEN as the password"';

/**
 * Bull Board's routes are not Nest's, so this stands in for the access guard. A browser cannot put a bearer token on
 * a page load, so here alone the token is also taken as a Basic password. Since nothing can be changed here, it
 * does no harm that a browser then sends it unasked.
 */
@Injectable()
export class QueueBoardGuard {
  constructor(
    private readonly adminRule: AdminRule,
    private readonly rateLimits: RateLimits,
    private readonly backend: QueueBackend,
  ) {}

  /** Returns the reply if it has sent a refusal, which tells Fastify to go no further. */
  async admit(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> {
    try {
      await this.requireAdmin(request);
      if (!onlyReads(request.method)) {
        throw new Refusal(
          'forbidden',
          'READ_ONLY',
          'The board only shows the queues. See /api/admin/set-aside.',
        );
      }
      if (!this.backend.isReady) {
        throw new Refusal('unavailable', 'QUEUES_UNAVAILABLE', 'Redis is not answering. No work is lost.');
      }
      return undefined;
    } catch (error) {
      sendFailure(error, request, reply);
      return reply;
    }
  }

  /** Replaces the Bearer challenge, because only a Basic one makes a browser ask for a password. */
  askForPassword(reply: FastifyReply): void {
    if (reply.statusCode === 401) reply.header('www-authenticate', PASSWORD_PROMPT);
  }

  private async requireAdmin(request: FastifyRequest): Promise<void> {
    try {
      await this.adminRule.admit(request, basicPassword(request));
    } catch (error) {
      if (error instanceof Refusal)
        await this.rateLimits.spend(REFUSED_CREDENTIALS, callerByAddress(request));
      throw error;
    }
  }
}

function basicPassword({ headers }: FastifyRequest): string | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return (
    encoded &&
    Buffer.from(encoded, 'base64')
      .toString()
      .replace(/^[^:]*:/, '')
  );
}
