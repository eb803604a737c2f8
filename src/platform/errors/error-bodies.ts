import type { SchemaObject } from '@nestjs/swagger';

export interface Failure {
  code: string;
  message: string;
  details?: object;
}

/** How one contract writes a failure. */
export interface ErrorBody {
  schemaName: string;
  schema: SchemaObject;
  write(failure: Failure): object;
}

const codeAndMessage = {
  type: 'object',
  required: ['code', 'message'],
  properties: { code: { type: 'string' }, message: { type: 'string' } },
} satisfies SchemaObject;

const nested: ErrorBody = {
  schemaName: 'ErrorEnvelope',
  schema: {
    type: 'object',
    required: ['error'],
    additionalProperties: false,
    properties: { error: { ...codeAndMessage, properties: { ...codeAndMessage.properties, details: {} } } },
  },
  write: ({ code, message, details }) => ({ error: { code, message, details } }),
};

const messageAsError: ErrorBody = {
  schemaName: 'PokerError',
  schema: {
    type: 'object',
    required: ['error', 'code'],
    additionalProperties: true,
    properties: { error: { type: 'string' }, code: { type: 'string' } },
  },
  write: ({ code, message, details }) => ({
    error: message,
    code,
    ...(Array.isArray(details) ? { details } : details),
  }),
};

const flat: ErrorBody = {
  schemaName: 'DoorError',
  schema: { ...codeAndMessage, additionalProperties: false },
  write: ({ code, message }) => ({ code, message }),
};

export const ERROR_BODIES = [nested, messageAsError, flat];

const DOOR_PATHS = /^\/(v1|api\/qualifier)([/?]|$)/;
const POKER_PATHS =
  /^\/api\/(auth|matches|evaluations|tournaments|showcase|leaderboard|docs|openapi\.json)([/?]|$)/;
const POKER_ROSTER = /^\/api\/agents(\?|$)/;

/** Goes by the URL, not the controller, because a request can fail before any route is found. */
export function errorBodyFor(method: string, url: string): ErrorBody {
  if (DOOR_PATHS.test(url)) return flat;
  if (POKER_PATHS.test(url) || (method === 'GET' && POKER_ROSTER.test(url))) return messageAsError;
  return nested;
}
