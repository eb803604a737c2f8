import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Refusal } from '../errors/refusal.js';
import { idempotencyKeyOf } from './idempotency-key.js';
import { StoredAnswers } from './stored-answers.js';

/** Gives a request that repeats an `Idempotency-Key` the first answer, without running its handler. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(private readonly answers: StoredAnswers) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const key = idempotencyKeyOf(request);
    if (key === undefined) return next.handle();
    const { method, routeOptions, caller, params, query, body } = request;
    if (body instanceof Refusal) throw body;
    const attempt = {
      operation: `${method} ${routeOptions.url!}`,
      caller,
      key,
      // `wait` is left out, because a retry with another `wait` is still the same request.
      request: { params, query: { ...(query as object), wait: undefined }, body },
    };
    return from(this.answers.once(attempt, () => lastValueFrom(next.handle())));
  }
}
