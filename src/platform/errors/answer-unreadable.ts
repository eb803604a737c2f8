import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { HEADERS_TOO_LARGE } from '../http/header-limit.js';
import { errorBodyFor } from '../http/module-urls.js';
import type { Failure } from './error-bodies.js';

const BY_PARSER_CODE: Record<string, [number, Failure]> = {
  HPE_HEADER_OVERFLOW: [431, HEADERS_TOO_LARGE],
  ERR_HTTP_REQUEST_TIMEOUT: [
    408,
    { code: 'REQUEST_TIMEOUT', message: 'The request took too long to arrive.' },
  ],
};

const MALFORMED: [number, Failure] = [
  400,
  { code: 'MALFORMED_REQUEST', message: 'The request is not valid HTTP.' },
];

const ENOUGH_TO_TELL_THE_ROUTE = 64;

/** Answers what Node's parser gave up on. There is no request then, only the bytes that it was reading. */
export function answerUnreadable(error: { code: string; rawPacket?: unknown }, socket: Socket): void {
  if (socket.writable) {
    const [status, failure] = BY_PARSER_CODE[error.code] ?? MALFORMED;
    const start = (error.rawPacket as Buffer | undefined)?.toString('latin1', 0, ENOUGH_TO_TELL_THE_ROUTE);
    const [method = '', url = ''] = start?.split(' ') ?? [];
    const body = JSON.stringify(errorBodyFor(method, url).write(failure));
    const head = ['Connection: close', 'Content-Type: application/json', `Content-Length: ${body.length}`];
    socket.write([`HTTP/1.1 ${status} ${STATUS_CODES[status]!}`, ...head, '', body].join('\r\n'));
  }
  socket.destroy();
}
