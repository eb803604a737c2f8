import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { BadRequestException } from '@nestjs/common';
import { FastifyAdapter, RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { PlatformSettings } from '../config/platform-settings.js';
import { answerUnreadable } from '../errors/answer-unreadable.js';
import { sendFailure } from '../errors/send-failure.js';
import { log } from '../logging/log.js';
import { requestSeconds } from '../metrics/metrics.js';
import { limitHeaders, MAX_HEADER_BYTES_READ } from './header-limit.js';
import { readJsonBody } from './json-body.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
    takesFile?: true;
  }
  interface FastifyRequest {
    /** When the last byte of its body came, in milliseconds since 1970. */
    receivedAt?: number;
  }
}

const MAX_BODY_BYTES = 2 ** 20;
const SECONDS_TO_SEND_A_REQUEST = 60;

/** Replaces the body limit of one route. */
export const BodyLimit = (bytes: number) => RouteConfig({ bodyLimit: bytes });

/** The route's body is a file, of whatever media type, and comes as a Buffer. */
export const TakesFile = () => RouteConfig({ takesFile: true });

export function createHttpAdapter({ trustedProxies }: PlatformSettings): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: SECONDS_TO_SEND_A_REQUEST * 1000,
    http: { maxHeaderSize: MAX_HEADER_BYTES_READ },
    // As long as a URL can be, so that a long id gets its route's own answer.
    routerOptions: { maxParamLength: MAX_HEADER_BYTES_READ },
    trustProxy:
      typeof trustedProxies === 'number' ? (_: string, hop: number) => hop < trustedProxies : trustedProxies,
    genReqId: requestId,
    // Fastify's own 503 has none of the contracts' error bodies; requests that still arrive are served.
    return503OnClosing: false,
    skipMiddie: true,
    clientErrorHandler: answerUnreadable,
    frameworkErrors: (_: unknown, request: FastifyRequest, reply: FastifyReply) =>
      sendFailure(new BadRequestException(), request, reply),
  });

  const server = adapter.getInstance<FastifyInstance>();
  parseBodies(server);
  logRequests(server);
  limitHeaders(server);
  return adapter;
}

function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\da-f-]{16,64}$/i.test(given) ? given : randomUUID();
}

function parseBodies(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.decorateRequest('receivedAt');
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    request.receivedAt = Date.now();
    const { takesFile } = request.routeOptions.config;
    done(null, takesFile ? bytes : readJsonBody(bytes, request.headers['content-type']));
  });
  server.addHook('onRoute', (route) => {
    route.bodyLimit ??= route.config?.bodyLimit;
  });
}

function logRequests(server: FastifyInstance): void {
  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
    done();
  });
  // The route's pattern stands in for the URL, whose query may hold a key.
  server.addHook('onResponse', ({ id, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    requestSeconds.observe({ method, route: routeOptions.url ?? '', status: statusCode }, elapsedTime / 1000);
    const ms = Math.round(elapsedTime * 10) / 10;
    log.info({ requestId: id, method, route: routeOptions.url, status: statusCode, ms }, 'request');
    done();
  });
}
