import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { DECORATORS } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Refusal } from '../../platform/errors/refusal.js';
import { AuditLog } from './audit-log.js';

/** A file may hold personal data that must be deletable, so only its size is kept. */
function recordedBody(body: unknown): unknown {
  if (Buffer.isBuffer(body)) return { bytes: body.length };
  return body instanceof Refusal ? undefined : body;
}

/** Records a call of an admin route: who, what, with which input and how it ended. The answer is never kept. */
@Injectable()
export class AuditInterceptor implements NestInterceptor {
  constructor(
    private readonly audit: AuditLog,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    // A shared cache would keep an answer that was given for a cookie, and serve it unrecorded.
    context.switchToHttp().getResponse<FastifyReply>().header('cache-control', 'no-store');
    return from(this.record(context, next));
  }

  private async record(context: ExecutionContext, next: CallHandler): Promise<unknown> {
    const { caller, ip, method, routeOptions, params, query, body } = context
      .switchToHttp()
      .getRequest<FastifyRequest>();
    const handler = context.getHandler();
    const operation = this.reflector.get<{ operationId?: string } | undefined>(
      DECORATORS.API_OPERATION,
      handler,
    );
    const entry = await this.audit.open({
      actor: caller,
      address: ip,
      action: operation?.operationId ?? handler.name,
      method,
      route: routeOptions.url!,
      input: { path: params, query, body: recordedBody(body) },
    });
    try {
      const answer: unknown = await lastValueFrom(next.handle());
      await this.audit.close(entry, 'DONE');
      return answer;
    } catch (error) {
      await this.audit.close(entry, error instanceof Refusal ? error.code : 'FAILED');
      throw error;
    }
  }
}
