import type { FastifyRequest } from 'fastify';
import { inject, type InjectOptions } from 'light-my-request';
import createClient from 'openapi-fetch';
import type { ArenaClient, components, paths } from '#libs/client';

export type Schemas = components['schemas'];

/**
 * The REST API as the sender of an MCP message would meet it. A request goes to this process's router without a
 * socket, with the sender's key and address, and so passes the same guards, validation, limits and idempotency.
 */
export function restClientFor(sender: FastifyRequest, hangUp: AbortSignal): ArenaClient {
  const { authorization, 'idempotency-key': idempotencyKey } = sender.headers;
  const { id, ip, server } = sender;

  async function send(request: Request): Promise<Response> {
    const payload = await request.text();
    hangUp.throwIfAborted();
    // Fastify's own `inject` refuses while the process stops, and cannot tell a waiting route of a hang-up.
    const answer = await inject(
      (incoming, outgoing) => {
        const endWait = () => outgoing.destroy();
        hangUp.addEventListener('abort', endWait);
        outgoing.once('close', () => hangUp.removeEventListener('abort', endWait));
        server.routing(incoming, outgoing);
      },
      {
        method: request.method as InjectOptions['method'],
        url: request.url,
        payload,
        remoteAddress: ip,
        headers: {
          ...Object.fromEntries(request.headers),
          ...(authorization !== undefined && { authorization }),
          ...(idempotencyKey !== undefined && { 'idempotency-key': idempotencyKey }),
          'x-request-id': id,
        },
      },
    );
    return new Response(answer.payload || null, {
      status: answer.statusCode,
      headers: answer.headers as Record<string, string>,
    });
  }

  return createClient<paths>({ baseUrl: 'http://localhost', fetch: send });
}
