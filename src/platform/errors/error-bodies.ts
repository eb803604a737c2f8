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

export const NESTED_ERROR: ErrorBody = {
  schemaName: 'ErrorEnvelope',
  schema: {
    type: 'object',
    required: ['error'],
    additionalProperties: false,
    properties: { error: { ...codeAndMessage, properties: { ...codeAndMessage.properties, details: {} } } },
  },
  write: ({ code, message, details }) => ({ error: { code, message, details } }),
};

export const MESSAGE_AS_ERROR: ErrorBody = {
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

export const FLAT_ERROR: ErrorBody = {
  schemaName: 'DoorError',
  schema: { ...codeAndMessage, additionalProperties: false },
  write: ({ code, message }) => ({ code, message }),
};

export const ERROR_BODIES = [NESTED_ERROR, MESSAGE_AS_ERROR, FLAT_ERROR];
