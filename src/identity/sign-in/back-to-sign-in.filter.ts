import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { sendFailure } from '../../platform/errors/send-failure.js';
import { log } from '../../platform/logging/log.js';
import { nextPage } from './next-page.js';
import { failurePage, type SignInFailure } from './site-pages.js';

function failureOf(error: unknown): SignInFailure {
  if (!(error instanceof Refusal)) return 'ARENA_FAILED';
  if (error.code === 'PROVIDER_NOT_CONFIGURED' || error.code === 'PROVIDER_FAILED') return error.code;
  if (error.kind === 'over-limit') return 'TOO_MANY_SIGN_INS';
  return error.kind === 'unavailable' ? 'ARENA_FAILED' : 'LINK_INVALID';
}

/** Whatever stops a browser on its way to being signed in leads to the sign-in page. A program gets the error body. */
@Catch()
export class BackToSignInFilter implements ExceptionFilter {
  constructor(private readonly platform: PlatformSettings) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const request = reply.request as FastifyRequest<{ Querystring: { next?: unknown } }>;
    if (!request.headers.accept?.includes('text/html')) {
      sendFailure(error, request, reply);
      return;
    }
    if (!(error instanceof Refusal)) log.error({ err: error, requestId: request.id }, 'request failed');
    const { next } = request.query;
    const page = nextPage(typeof next === 'string' ? next : undefined, this.platform.publicUrl);
    void reply.header('cache-control', 'no-store').redirect(failurePage(failureOf(error), page), 302);
  }
}
