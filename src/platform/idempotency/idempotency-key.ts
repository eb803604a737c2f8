import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../errors/refusal.js';

const KEY_PATTERN = /^[\x21-\x7E]{8,128}$/;

const readKey = createParamDecorator((required: boolean, context: ExecutionContext) => {
  const key = context.switchToHttp().getRequest<FastifyRequest>().headers['idempotency-key'];
  if (key === undefined) {
    if (!required) return undefined;
    throw new Refusal(
      'invalid',
      'IDEMPOTENCY_KEY_REQUIRED',
      'Send an Idempotency-Key header, such as a new UUID.',
    );
  }
  if (typeof key === 'string' && KEY_PATTERN.test(key)) return key;
  const rule = 'The Idempotency-Key header must be 8 to 128 visible ASCII characters, with no spaces.';
  throw new Refusal('invalid', 'INVALID_IDEMPOTENCY_KEY', rule);
});

/** Gives a handler the checked `Idempotency-Key` header, and documents it. */
export function IdempotencyKey({ required = false } = {}): ParameterDecorator {
  const document = ApiHeader({
    name: 'Idempotency-Key',
    required,
    description: 'Makes a retry safe: the same key and body give the first result again. Use a new UUID.',
    schema: { type: 'string', pattern: KEY_PATTERN.source },
    example: required ? '0b9f6a52-4c1e-4f7d-9a35-6d2c8e71b404' : undefined,
  });
  return (controller, method, index) => {
    readKey(required)(controller, method, index);
    document(controller, method!, Object.getOwnPropertyDescriptor(controller, method!)!);
  };
}
