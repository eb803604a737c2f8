import type { FastifyInstance } from 'fastify';
import { Refusal } from '../errors/refusal.js';
import { sendFailure } from '../errors/send-failure.js';

const MAX_HEADER_BYTES = 16_384;

/** Node's parser forgets the URL when it gives up, and the URL picks the error body. So it reads on past our limit. */
export const MAX_HEADER_BYTES_READ = 8 * MAX_HEADER_BYTES;

export const HEADERS_TOO_LARGE = {
  code: 'HEADERS_TOO_LARGE',
  message: `The URL and headers are too large: the limit is ${MAX_HEADER_BYTES} bytes.`,
};

export function limitHeaders(server: FastifyInstance): void {
  server.addHook('onRequest', (request, reply, done) => {
    const bytes = request.raw.rawHeaders.reduce((sum, text) => sum + text.length, request.url.length);
    if (bytes <= MAX_HEADER_BYTES) done();
    else
      sendFailure(
        new Refusal('headers-too-large', HEADERS_TOO_LARGE.code, HEADERS_TOO_LARGE.message),
        request,
        reply,
      );
  });
}
