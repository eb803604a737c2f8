import { createParamDecorator, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../errors/refusal.js';

const KEY_PATTERN = /^[\x21-\x7E]{8,128}$/;

export const HANDLES_REPEATS = Symbol('handles repeats');

/** For a route whose own rules make a repeated request harmless. It ignores an `Idempotency-Key`. */
export const SafeToRepeat = () => SetMetadata(HANDLES_REPEATS, true);

export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && KEY_PATTERN.test(key))) return key;
  const rule = 'The Idempotency-Key header must be 8 to 128 visible ASCII characters, with no spaces.';
  throw new Refusal('invalid', 'INVALID_IDEMPOTENCY_KEY', rule);
}

export const ApiIdempotencyKey = (required = false) =>
  ApiHeader({
    name: 'Idempotency-Key',
    required,
    description: 'Makes a retry safe: the same key and body give the first result again. Use a new UUID.',
    schema: { type: 'string', pattern: KEY_PATTERN.source },
    example: required ? '0b9f6a52-4c1e-4f7d-9a35-6d2c8e71b404' : undefined,
  });

const readKey = createParamDecorator((required: boolean, context: ExecutionContext) => {
  const key = idempotencyKeyOf(context.switchToHttp().getRequest<FastifyRequest>());
  if (key !== undefined || !required) return key;
  throw new Refusal(
    'invalid',
    'IDEMPOTENCY_KEY_REQUIRED',
    'Send an Idempotency-Key header, such as a new UUID.',
  );
});

/** Gives a handler the checked `Idempotency-Key` header, to store in the transaction that has its effect. */
export function IdempotencyKey({ required = false } = {}): ParameterDecorator {
  return (controller, method, index) => {
    const handler = Object.getOwnPropertyDescriptor(controller, method!)!;
    readKey(required)(controller, method, index);
    ApiIdempotencyKey(required)(controller, method!, handler);
    SetMetadata(HANDLES_REPEATS, true)(controller, method!, handler);
  };
}
