import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';

const readId = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const { id } = context.switchToHttp().getRequest<FastifyRequest>().params as { id: string };
  if (isUuid(id)) return id.toLowerCase();
  throw new Refusal('not-found', 'MATCH_NOT_FOUND', 'No match has this id: a match id is a UUID.');
});

/** Gives a handler the `:id` of its route, and documents it. */
export function MatchId(): ParameterDecorator {
  const document = ApiParam({ name: 'id', schema: { type: 'string', format: 'uuid' } });
  return (controller, method, index) => {
    readId()(controller, method, index);
    document(controller, method!, Object.getOwnPropertyDescriptor(controller, method!)!);
  };
}
