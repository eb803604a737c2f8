import { createMcpHandler } from '@modelcontextprotocol/server';
import type { FastifyRequest } from 'fastify';
import type { OnHangUp } from '../platform/http/waiting.js';
import { restClientFor } from './rest-client.js';
import { createServer } from './server.js';

const PROTOCOL_HEADERS = /^(accept|content-type|mcp-.*)$/;

/** The SDK's log messages quote what the client sent, which must never be logged. */
const NO_LOG = {};

/** Each message gets a server of its own, so nothing is kept between two of them and any pod can answer. */
export function answerMessage(
  request: FastifyRequest,
  onHangUp: OnHangUp,
  publicUrl: string,
): Promise<Response> {
  const hangUp = new AbortController();
  onHangUp(() => hangUp.abort());
  const { signal } = hangUp;
  const headers = Object.entries(request.headers)
    .filter(([name]) => PROTOCOL_HEADERS.test(name))
    .map(([name, value]) => [name, String(value)] as [string, string]);

  const caller = { rest: restClientFor(request, signal), requestId: request.id, publicUrl, signal };
  return createMcpHandler(() => createServer(caller, NO_LOG), { logger: NO_LOG }).fetch(
    new Request(`${publicUrl}/mcp`, { method: 'POST', headers, signal }),
    { parsedBody: request.body },
  );
}
