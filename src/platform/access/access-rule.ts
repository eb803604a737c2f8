import { applyDecorators, Injectable, SetMetadata, type Type } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

/** Decides who may call a route. Every route declares one, or the API does not start. */
export interface AccessRule {
  /**
   * Throws a refusal, or returns who is calling (such as `agent:<id>`) for limits and idempotency keys.
   * A caller without proven credentials is `undefined` and counts by address.
   */
  admit(request: FastifyRequest): Promise<string | undefined> | string | undefined;
}

export const ACCESS_RULE = Symbol('access rule');

/** `name` is published as the operation's `x-access`. */
export function Access(name: string, rule: Type<AccessRule>) {
  return applyDecorators(SetMetadata(ACCESS_RULE, rule), ApiExtension('x-access', name));
}

@Injectable()
export class AnyoneRule implements AccessRule {
  admit(): undefined {
    return undefined;
  }
}

/** Open to all, and credentials are not looked at. */
export const Public = () => Access('public', AnyoneRule);
