import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { OptionalField } from './field.js';
import { number } from './shapes.js';

export const MAX_WAIT_SECONDS = 30;

export class WaitQuery {
  @OptionalField(number({ min: 0, max: MAX_WAIT_SECONDS }), {
    description: 'Seconds to hold the request until there is something new to answer with.',
  })
  wait: number = 0;
}

/** Calls back when the client hangs up, or never if the returned function is called first. */
export type OnHangUp = (callback: () => void) => () => void;

/** Gives a handler its request's `OnHangUp`, so that a wait does not outlive its client. */
export const HangUp = createParamDecorator((_: unknown, context: ExecutionContext): OnHangUp => {
  const response = context.switchToHttp().getResponse<FastifyReply>().raw;
  return (callback) => {
    if (response.destroyed) callback();
    else response.once('close', callback);
    return () => void response.off('close', callback);
  };
});
