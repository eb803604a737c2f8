import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { LADDER_GAMES } from '#libs/ratings';
import { Refusal } from '../../platform/errors/refusal.js';

const readGame = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const { game } = context.switchToHttp().getRequest<FastifyRequest>().params as { game: string };
  if (LADDER_GAMES.some((known) => known === game)) return game;
  throw new Refusal('not-found', 'LADDER_NOT_FOUND', `The ladders are: ${LADDER_GAMES.join(', ')}.`);
});

/** Gives a handler the `:game` of its route, and documents it. */
export function Game(): ParameterDecorator {
  const document = ApiParam({ name: 'game', schema: { type: 'string', enum: [...LADDER_GAMES] } });
  return (controller, method, index) => {
    readGame()(controller, method, index);
    document(controller, method!, Object.getOwnPropertyDescriptor(controller, method!)!);
  };
}
