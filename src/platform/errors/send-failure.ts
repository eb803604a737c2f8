import { HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseOutage } from '../database/database-errors.js';
import { errorBodyFor } from '../http/module-urls.js';
import { log } from '../logging/log.js';
import { Refusal, type RefusalKind } from './refusal.js';

const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  gone: 410,
  'too-large': 413,
  'unsupported-type': 415,
  'over-limit': 429,
  'headers-too-large': 431,
  unavailable: 503,
};

const DEFAULT_RETRY_SECONDS = 2;

/** The one exit for every failed request: picks the status, the headers and the route's error body. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(error, request);
  if (!refusal) log.error({ err: error, requestId: request.id }, 'request failed');
  if (reply.raw.headersSent) {
    reply.raw.destroy();
    return;
  }

  if (refusal) reply.headers(headersFor(refusal));
  // Fastify would hang up, and a client that is still sending would see a broken pipe in place of the 413.
  if (refusal?.kind === 'too-large') reply.removeHeader('connection');
  const failure = refusal
    ? { code: refusal.code, message: refusal.message, details: refusal.extras.details }
    : {
        code: 'INTERNAL_ERROR',
        message: `The arena failed. Its log has the cause under request ${request.id}.`,
      };
  void reply
    .status(refusal ? STATUS[refusal.kind] : 500)
    .type('application/json')
    .send(errorBodyFor(request.method, request.url).write(failure));
}

function headersFor({ kind, extras }: Refusal): Record<string, string | number> {
  const retryAfter = Math.max(1, Math.ceil(extras.retryAfterSeconds ?? DEFAULT_RETRY_SECONDS));
  if (kind === 'over-limit') return { 'retry-after': retryAfter, 'ratelimit-remaining': 0 };
  if (kind === 'unavailable') return { 'retry-after': retryAfter };
  if (kind === 'unauthenticated') return { 'www-authenticate': 'Bearer' };
  return {};
}

function asRefusal(error: unknown, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDatabaseOutage(error)) {
    return new Refusal(
      'unavailable',
      'DATABASE_UNAVAILABLE',
      'The database is not answering. Try again shortly.',
    );
  }
  return error instanceof HttpException ? refusalByFramework(error.getStatus(), request) : undefined;
}

// The framework's own messages quote the request, and a refusal must not repeat what was sent.
function refusalByFramework(status: number, request: FastifyRequest): Refusal | undefined {
  if (status >= 500) return undefined;
  if (status === 404) {
    return new Refusal(
      'not-found',
      'ROUTE_NOT_FOUND',
      'No route has this method and path. See /api/openapi.json.',
    );
  }
  if (status === 413) {
    const limit = request.routeOptions.bodyLimit;
    return new Refusal('too-large', 'BODY_TOO_LARGE', `The body is too large: the limit is ${limit} bytes.`);
  }
  if (status === 415) {
    return new Refusal(
      'unsupported-type',
      'UNSUPPORTED_MEDIA_TYPE',
      'Content-Type must be application/json.',
    );
  }
  return new Refusal(
    'invalid',
    'MALFORMED_REQUEST',
    'The URL, a header or the length of the body is malformed.',
  );
}
